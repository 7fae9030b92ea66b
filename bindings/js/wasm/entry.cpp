// A module's one entry point: it takes a Request, and answers in JSON with the field names of the command.

#include <new>

#include "request.hpp"

namespace taquin::wasm {
namespace {

std::string failure(std::string_view message, Error::Kind kind, const Error* about = nullptr) {
    const char* name = kind == Error::Kind::bad_input ? "bad_input" : kind == Error::Kind::limit ? "limit" : "system";
    std::string out;
    JsonLine json(out);
    json.text("error", message).text("kind", name);
    if (about != nullptr && about->field() != Error::Field::none)
        json.text("field", taquin::name(about->field())).text("form", about->worded("\x1f"));
    json.close();
    return out;
}

}  // namespace

/// The answer, {"value": ...} or {"error": ..., "kind": ...}, lasts until the next call.
extern "C" const char* taquin_call(const char* request, std::size_t size) {
    static std::string answer;
    try {
        answer = "{\"value\":" + dispatch(Request({request, size})) + '}';
    } catch (const Error& error) {
        answer = failure(error.what(), error.kind(), &error);
    } catch (const std::bad_alloc&) {
        answer = failure("out of memory", Error::Kind::system);
    } catch (const std::exception& error) {
        answer = failure(error.what(), Error::Kind::system);
    }
    return answer.c_str();
}

}  // namespace taquin::wasm
