#include "engines/cuda/driver.hpp"

#ifdef TAQUIN_CUDA

#include <cuda.h>
#include <dlfcn.h>

#include <bit>
#include <string>

namespace taquin::cuda {

namespace {

// cuda.h defines most names as those of their newest versions, so they are expanded before they are quoted.
#define TAQUIN_QUOTED(name) #name
#define TAQUIN_DRIVER(function, ...) call<decltype(function)>(TAQUIN_QUOTED(function), __VA_ARGS__)

/// The driver is found at run time, so that the program links nothing of CUDA and starts without it.
class LoadedDriver final : public Driver {
public:
    LoadedDriver() {
        if (driver_ == nullptr) throw CardFailure("NVIDIA's driver (libcuda.so.1) is not installed");
        TAQUIN_DRIVER(cuInit, 0U);
        TAQUIN_DRIVER(cuDeviceGet, &device_, 0);
        TAQUIN_DRIVER(cuDevicePrimaryCtxRetain, &context_, device_);
    }

    LoadedDriver(const LoadedDriver&) = delete;
    LoadedDriver& operator=(const LoadedDriver&) = delete;

    ~LoadedDriver() override {
        release([&] { TAQUIN_DRIVER(cuModuleUnload, module_); });
        release([&] { TAQUIN_DRIVER(cuDevicePrimaryCtxRelease, device_); });
    }

    void load(const std::byte* kernels) {
        enter();
        TAQUIN_DRIVER(cuModuleLoadData, &module_, kernels);
    }

    std::shared_ptr<void> allocate(std::size_t bytes) override {
        enter();
        CUdeviceptr address = 0;
        TAQUIN_DRIVER(cuMemAlloc, &address, bytes);
        std::shared_ptr<void> memory(std::bit_cast<void*>(address),
                                     [this, address](void*) { release([&] { TAQUIN_DRIVER(cuMemFree, address); }); });
        TAQUIN_DRIVER(cuMemsetD8, address, static_cast<unsigned char>(0), bytes);
        return memory;
    }

    void write(void* to_card, const void* from, std::size_t bytes) override {
        enter();
        TAQUIN_DRIVER(cuMemcpyHtoD, std::bit_cast<CUdeviceptr>(to_card), from, bytes);
    }

    void read(void* to, const void* from_card, std::size_t bytes) override {
        enter();
        TAQUIN_DRIVER(cuMemcpyDtoH, to, std::bit_cast<CUdeviceptr>(from_card), bytes);
    }

    int resident_blocks(const char* kernel, int threads) override {
        int processors = 0;
        int blocks = 0;
        TAQUIN_DRIVER(cuDeviceGetAttribute, &processors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device_);
        TAQUIN_DRIVER(cuOccupancyMaxActiveBlocksPerMultiprocessor, &blocks, function(kernel), threads, 0U);
        return blocks * processors;
    }

    void launch(const char* kernel, int blocks, int threads, const void* argument) override {
        void* arguments = const_cast<void*>(argument);
        TAQUIN_DRIVER(cuLaunchKernel, function(kernel), blocks, 1U, 1U, threads, 1U, 1U, 0U, nullptr, &arguments,
                      nullptr);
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

    CUfunction function(const char* kernel) const {
        enter();
        CUfunction found = nullptr;
        TAQUIN_DRIVER(cuModuleGetFunction, &found, module_, kernel);
        return found;
    }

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
};

}  // namespace

std::unique_ptr<Driver> open_driver(const std::byte* kernels) {
    auto driver = std::make_unique<LoadedDriver>();
    driver->load(kernels);
    return driver;
}

}  // namespace taquin::cuda

#endif
