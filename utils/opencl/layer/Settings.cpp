//===- Settings.cpp - What the environment asks of the layer --------------===//

#include "opencl/layer/Settings.h"

#include "support/Error.h"
#include "support/Installation.h"

#include <cstdio>

using namespace llvm;

namespace hb::layer {

static bool isSet(const char *Name) {
  std::string Value = environmentValue(Name);
  return !Value.empty() && Value != "0";
}

bool keepsNativeHalf() {
  return isSet("HALF_BUILTINS_KEEP_NATIVE") && !isSet("HALF_BUILTINS_FORCE");
}

std::string chosenTarget() { return environmentValue("HALF_BUILTINS_TARGET"); }

std::vector<std::string> deviceLinkOptions() {
  if (isSet("HALF_BUILTINS_EXCESS_PRECISION"))
    return {"--excess-precision"};
  return {};
}

bool vectorizes() { return !isSet("HALF_BUILTINS_NO_VECTORIZE"); }

bool isVerbose() { return isSet("HALF_BUILTINS_VERBOSE"); }

Expected<std::chrono::seconds> timeLimit() {
  std::string Text = environmentValue("HALF_BUILTINS_TIMEOUT");
  unsigned Seconds = 600;
  if (!Text.empty() && StringRef(Text).getAsInteger(10, Seconds))
    return makeError("HALF_BUILTINS_TIMEOUT is '" + Text +
                     "', not a whole number of seconds");
  return std::chrono::seconds(Seconds);
}

std::string cacheDirectory() {
  return isSet("HALF_BUILTINS_NO_CACHE") ? "" : cacheFolder();
}

void report(const Twine &Message) {
  if (isVerbose())
    std::fprintf(stderr, "half-builtins: %s\n", Message.str().c_str());
}

void complain(const Twine &Message) {
  std::fprintf(stderr, "half-builtins: error: %s\n", Message.str().c_str());
}

void warn(const Twine &Message) {
  std::fprintf(stderr, "half-builtins: warning: %s\n", Message.str().c_str());
}

} // namespace hb::layer
