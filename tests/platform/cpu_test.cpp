#include "platform/cpu.hpp"

#include <gtest/gtest.h>

namespace taquin {
namespace {

TEST(Cpu, PextIsMicrocodedBeforeZen3) {
    constexpr unsigned excavator = 0x660f01;
    constexpr unsigned zen1 = 0x800f11;
    constexpr unsigned zen2 = 0x870f10;
    constexpr unsigned zen3 = 0xa20f10;
    constexpr unsigned zen5 = 0xb40f40;
    for (const unsigned slow : {excavator, zen1, zen2}) EXPECT_TRUE(is_pext_microcoded("AuthenticAMD", slow));
    for (const unsigned fast : {zen3, zen5}) EXPECT_FALSE(is_pext_microcoded("AuthenticAMD", fast));
    EXPECT_TRUE(is_pext_microcoded("HygonGenuine", 0x900f01));
    EXPECT_FALSE(is_pext_microcoded("GenuineIntel", 0x306c3));
}

}  // namespace
}  // namespace taquin
