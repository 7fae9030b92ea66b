#include "messages.hpp"

#include <mpi.h>

#include <chrono>
#include <list>
#include <thread>

namespace taquin::cluster {
namespace {

constexpr std::chrono::microseconds pause{200};

/// A message on its way. MPI reads its words until it has arrived.
struct Delivery {
    Words words;
    MPI_Request request = MPI_REQUEST_NULL;
};

std::list<Delivery> deliveries;

void forget_delivered() {
    deliveries.remove_if([](Delivery& delivery) {
        int delivered = 0;
        MPI_Test(&delivery.request, &delivered, MPI_STATUS_IGNORE);
        return delivered != 0;
    });
}

}  // namespace

Words Assignment::encode() const {
    Words words{number, resources.memory, engine, rules, expected_nodes, slice};
    for (const int small : {resources.threads, static_cast<int>(resources.device), static_cast<int>(metric), bound,
                            position.shape.rows, position.shape.cols, position.blank})
        words.push_back(small);
    for (const auto* names : {&position.tiles, &position.wanted})
        words.insert(words.end(), names->begin(), names->end());
    return words;
}

Assignment Assignment::decode(const Words& words) {
    const std::vector<int> small(words.begin() + 6, words.end());
    const auto wanted = small.begin() + 7 + small[4] * small[5];
    return {.number = words[0],
            .resources = {.threads = small[0], .memory = words[1], .device = static_cast<Device>(small[1])},
            .metric = static_cast<Metric>(small[2]),
            .engine = words[2],
            .rules = words[3],
            .bound = small[3],
            .expected_nodes = words[4],
            .slice = words[5],
            .position = {{small[4], small[5]}, {small.begin() + 7, wanted}, small[6], {wanted, small.end()}}};
}

void send(const Message& message) {
    Delivery& delivery = deliveries.emplace_back(Delivery{message.words});
    // Synchronous, so that no test can pass by the grace of a buffer.
    MPI_Issend(delivery.words.data(), static_cast<int>(delivery.words.size()), MPI_UINT64_T, message.rank,
               static_cast<int>(message.tag), MPI_COMM_WORLD, &delivery.request);
}

void await_deliveries() {
    for (forget_delivered(); !deliveries.empty(); forget_delivered()) std::this_thread::sleep_for(pause);
}

std::optional<Message> poll() {
    forget_delivered();
    int arrived = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
    if (arrived == 0) {
        std::this_thread::sleep_for(pause);
        return {};
    }
    int count = 0;
    MPI_Get_count(&status, MPI_UINT64_T, &count);
    Message message{status.MPI_SOURCE, static_cast<Tag>(status.MPI_TAG), Words(count)};
    MPI_Recv(message.words.data(), count, MPI_UINT64_T, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return message;
}

}  // namespace taquin::cluster
