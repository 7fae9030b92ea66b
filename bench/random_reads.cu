// How many single bytes a card reads a second from random places: the limit on look-ups that miss its cache.
//
//     nvcc -O3 -arch=native bench/random_reads.cu -o random-reads && ./random-reads GIBIBYTES

#include <cstdint>
#include <cstdio>
#include <cstdlib>

constexpr int blocks = 8192;
constexpr int block_threads = 256;
constexpr int reads_per_thread = 2048;

__global__ void read_at_random(std::uint8_t* bytes, std::uint64_t size) {
    std::uint64_t state = (blockIdx.x * blockDim.x + threadIdx.x + 1) * 0xd1342543de82ef95;
    unsigned seen = 0;
#pragma unroll 8
    for (int read = 0; read < reads_per_thread; ++read) {
        state = state * 0xd1342543de82ef95 + 1;
        seen |= bytes[__umul64hi(state, size)];
    }
    // Never true, but it keeps the reads.
    if (seen != 0) bytes[0] = 0;
}

void check(cudaError_t error) {
    if (error == cudaSuccess) return;
    std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
    std::exit(1);
}

int main(int argc, char** argv) {
    const std::uint64_t size = (argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 6) << 30;
    std::uint8_t* bytes = nullptr;
    check(cudaMalloc(&bytes, size));
    check(cudaMemset(bytes, 0, size));
    cudaEvent_t start = nullptr;
    cudaEvent_t end = nullptr;
    check(cudaEventCreate(&start));
    check(cudaEventCreate(&end));
    for (int repeat = 0; repeat < 3; ++repeat) {
        check(cudaEventRecord(start));
        read_at_random<<<blocks, block_threads>>>(bytes, size);
        check(cudaEventRecord(end));
        check(cudaEventSynchronize(end));
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, start, end));
        std::printf("%.2e reads a second\n", 1e3 * blocks * block_threads * reads_per_thread / milliseconds);
    }
}
