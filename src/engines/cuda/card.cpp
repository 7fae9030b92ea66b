#include "engines/cuda/card.hpp"

#ifndef TAQUIN_KERNEL_FILE

std::shared_ptr<taquin::cuda::Card> taquin::cuda::open_card() {
    throw CardFailure("this taquin was built without CUDA");
}

#else

#include <cuda.h>
#include <dlfcn.h>

#include <string>

#include "platform/embed.hpp"

TAQUIN_EMBED(taquin_kernel, TAQUIN_KERNEL_FILE)

namespace taquin::cuda {

namespace {

// cuda.h defines most names as those of their newest versions, so they are expanded before they are quoted.
#define TAQUIN_QUOTED(name) #name
#define TAQUIN_DRIVER(function, ...) call<decltype(function)>(TAQUIN_QUOTED(function), __VA_ARGS__)

/// The driver is found at run time, so that the program links nothing of CUDA and starts without it.
class CudaCard final : public Card {
public:
    CudaCard() {
        if (driver_ == nullptr) throw CardFailure("NVIDIA's driver (libcuda.so.1) is not installed");
        TAQUIN_DRIVER(cuInit, 0U);
        TAQUIN_DRIVER(cuDeviceGet, &device_, 0);
        TAQUIN_DRIVER(cuDevicePrimaryCtxRetain, &context_, device_);
    }

    CudaCard(const CudaCard&) = delete;
    CudaCard& operator=(const CudaCard&) = delete;

    ~CudaCard() override {
        release([&] { TAQUIN_DRIVER(cuModuleUnload, module_); });
        release([&] { TAQUIN_DRIVER(cuDevicePrimaryCtxRelease, device_); });
    }

    void load_kernel() {
        enter();
        int processors = 0;
        TAQUIN_DRIVER(cuModuleLoadData, &module_, taquin_kernel);
        TAQUIN_DRIVER(cuModuleGetFunction, &kernel_, module_, "taquin_search");
        TAQUIN_DRIVER(cuDeviceGetAttribute, &processors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device_);
        TAQUIN_DRIVER(cuOccupancyMaxActiveBlocksPerMultiprocessor, &blocks_, kernel_, Launch::block_threads, 0U);
        blocks_ *= processors;
    }

    int warps() const override { return blocks_ * Launch::block_threads / Launch::warp_lanes; }

    std::shared_ptr<void> allocate(std::size_t bytes) override {
        enter();
        CUdeviceptr address = 0;
        TAQUIN_DRIVER(cuMemAlloc, &address, bytes);
        return {std::bit_cast<void*>(address),
                [this, address](void*) { release([&] { TAQUIN_DRIVER(cuMemFree, address); }); }};
    }

    void write(void* to_card, const void* from, std::size_t bytes) override {
        enter();
        TAQUIN_DRIVER(cuMemcpyHtoD, std::bit_cast<CUdeviceptr>(to_card), from, bytes);
    }

    void read(void* to, const void* from_card, std::size_t bytes) override {
        enter();
        TAQUIN_DRIVER(cuMemcpyDtoH, to, std::bit_cast<CUdeviceptr>(from_card), bytes);
    }

    void run(const Launch& launch) override {
        enter();
        Launch argument = launch;
        void* arguments = &argument;
        TAQUIN_DRIVER(cuLaunchKernel, kernel_, blocks_, 1U, 1U, Launch::block_threads, 1U, 1U, 0U, nullptr, &arguments,
                      nullptr);
        TAQUIN_DRIVER(cuStreamSynchronize, nullptr);
    }

private:
    template <class Function, class... Arguments>
    void call(const char* name, Arguments... arguments) const {
        auto* const function = reinterpret_cast<Function*>(dlsym(driver_, name));
        if (function == nullptr) throw CardFailure(std::string("NVIDIA's driver is too old: it lacks ") + name);
        const CUresult result = function(arguments...);
        if (result == CUDA_SUCCESS) return;
        const char* cause = nullptr;
        reinterpret_cast<decltype(cuGetErrorString)*>(dlsym(driver_, "cuGetErrorString"))(result, &cause);
        throw CardFailure(std::string("the CUDA driver says: ") + (cause != nullptr ? cause : "unknown error") + " (" +
                          name + ")");
    }

    void enter() const { TAQUIN_DRIVER(cuCtxSetCurrent, context_); }

    /// A card that has failed refuses these calls too, and has nothing left to lose.
    template <class Call>
    void release(Call call) const noexcept {
        try {
            enter();
            call();
        } catch (const std::exception&) {
            return;
        }
    }

    /// Never closed: the driver starts threads of its own.
    void* driver_ = dlopen("libcuda.so.1", RTLD_NOW);
    CUdevice device_ = 0;
    CUcontext context_ = nullptr;
    CUmodule module_ = nullptr;
    CUfunction kernel_ = nullptr;
    int blocks_ = 0;
};

}  // namespace

std::shared_ptr<Card> open_card() {
    const auto card = std::make_shared<CudaCard>();
    card->load_kernel();
    return card;
}

}  // namespace taquin::cuda

#endif
