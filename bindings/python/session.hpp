#pragma once

#include <pybind11/pybind11.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "taquin/error.hpp"
#include "taquin/heartbeat.hpp"
#include "taquin/solver.hpp"

namespace taquin::python {

/// A solver, and the calls that are at work on it. The GIL guards both.
class Session {
public:
    /// The one that runs signal handlers.
    static inline unsigned long main_thread = 0;

    explicit Session(const Resources& given) : resources(given), solver_(std::make_unique<Solver>(given)) {}

    /// Runs `work(solver, limits)` on this thread, without the GIL. If a signal handler raises, as that of Ctrl-C does,
    /// it interrupts the work and passes the exception on.
    template <class Work>
    auto run(Limits limits, const Work& work) {
        if (!solver_) solver_ = std::make_unique<Solver>(resources);
        Solver& solver = *solver_;
        Call call(*this);
        limits.interrupt = &call.interrupt;
        std::optional<Heartbeat> heartbeat;
        if (PyThread_get_thread_ident() == main_thread) heartbeat.emplace([&call] { call.handle_signals(); });
        try {
            auto result = [&] {
                const pybind11::gil_scoped_release released;
                return work(solver, limits);
            }();
            if (call.raised) std::rethrow_exception(call.raised);
            return result;
        } catch (const Error& error) {
            if (call.raised) std::rethrow_exception(call.raised);
            if (!call.interrupt || error.kind() != Error::Kind::limit) throw;
            PyErr_SetString(PyExc_InterruptedError, "the call was cancelled");
            throw pybind11::error_already_set();
        }
    }

    void cancel() {
        for (Call* call : calls_) call->interrupt = true;
    }

    /// The threads of those calls are gone, but not their locks and leases, so the solver can only be left behind.
    void after_fork() {
        if (calls_.empty()) return;
        calls_.clear();
        [[maybe_unused]] const Solver* abandoned = solver_.release();
    }  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks)

    const Resources resources;

private:
    struct Call {
        explicit Call(Session& of) : session(of) { session.calls_.push_back(this); }
        ~Call() { std::erase(session.calls_, this); }

        void handle_signals() {
            if (raised) return;
            const pybind11::gil_scoped_acquire acquired;
            if (PyErr_CheckSignals() == 0) return;
            raised = std::make_exception_ptr(pybind11::error_already_set());
            interrupt = true;
        }

        Session& session;
        std::atomic<bool> interrupt = false;
        std::exception_ptr raised;
    };

    std::unique_ptr<Solver> solver_;
    std::vector<Call*> calls_;
};

/// For work that has nothing to give unless it is whole.
inline void check_not_interrupted(const Limits& limits) {
    Heartbeat::keep();
    if (*limits.interrupt) throw Error("the call was interrupted", Error::Kind::limit);
}

}  // namespace taquin::python
