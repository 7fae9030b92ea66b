#include <gtest/gtest.h>

#include "platform/checksum.hpp"
#include "proof/checkpoint_format.hpp"
#include "support/refusal.hpp"

namespace taquin::testing {
namespace {

/// Why a checkpoint with this change, and the right checksum, is refused.
std::string refusal_with(std::string_view before, std::string_view after) {
    std::string body = R"({"rows":2,"cols":2,"tiles":[0,1,3,2],"blank":2,"metric":"single","bound":1,"path":null,)"
                       R"("rules":264,"last_nodes":9,"tables":1,"shortening":0.5,"finished":[[0,16]]})";
    body.replace(body.find(before), before.size(), after);
    const std::string sum = std::to_string(checksum(std::as_bytes(std::span(body))));
    return refusal([&] { parse_checkpoint("taquin checkpoint 1 " + sum + "\n" + body); });
}

TEST(CheckpointFormat, TakesNoNumberThatWouldBeWrappedOrRounded) {
    EXPECT_EQ(refusal_with("", ""), "");
    const std::pair<const char*, const char*> changes[]{
        {R"("blank":2)", R"("blank":24611686018427387904)"},
        {R"("rows":2)", R"("rows":2.5)"},
        {"[0,1,", "[0,4294967297,"},
        {R"("bound":1)", R"("bound":4294967297)"},
        {R"("bound":1)", R"("bound":2147483647)"},
        {R"("bound":1)", R"("bound":true)"},
        {R"("bound":1)", R"("bound":1,"leap":1)"},
        {R"("tables":1)", R"("tables":-1)"},
        {"264", "1e300"},
        {"0.5", "-0.5"},
        {"[0,16]", "[0.5,16]"},
    };
    for (const auto& [before, after] : changes)
        EXPECT_EQ(refusal_with(before, after), "it holds a bad number") << after;
    EXPECT_EQ(refusal_with("[[0,16]]", "null"), "it is damaged");
}

TEST(CheckpointFormat, KeepsALeap) {
    const std::string line = format_record({Position::goal({3, 3}, 0), Metric::single, {}, {.leap = 2}});
    CheckpointHeader header;
    header.add(line);
    EXPECT_EQ(parse_checkpoint(header.text() + line).at(0).proof.leap, 2);
}

}  // namespace
}  // namespace taquin::testing
