#pragma once

#include <pybind11/pybind11.h>

#include <atomic>
#include <chrono>
#include <future>

#include "taquin/limits.hpp"

namespace taquin::python {

inline bool on_main_thread() {
    const pybind11::object main = pybind11::module_::import("threading").attr("main_thread")();
    return main.attr("ident").cast<unsigned long>() == PyThread_get_thread_ident();
}

/// Runs `work(limits)`, which must not touch Python, without the GIL. If a signal handler raises, as that of Ctrl-C
/// does, it interrupts the work, waits for it and passes the exception on.
template <class Work>
auto interruptibly(Limits limits, const Work& work) {
    std::atomic<bool> interrupt = false;
    limits.interrupt = &interrupt;
    const bool handles_signals = on_main_thread();
    const pybind11::gil_scoped_release released;
    if (!handles_signals) return work(limits);

    // Python runs handlers on its main thread alone, so that one must stay free.
    constexpr std::chrono::milliseconds between_checks{20};
    auto result = std::async(std::launch::async, [&] { return work(limits); });
    while (result.wait_for(between_checks) != std::future_status::ready) {
        const pybind11::gil_scoped_acquire acquired;
        if (PyErr_CheckSignals() != 0) {
            interrupt = true;
            throw pybind11::error_already_set();  // The future's destructor waits.
        }
    }
    return result.get();
}

}  // namespace taquin::python
