//===- Processor.cpp - This machine's processor ---------------------------===//

#include "support/Processor.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fstream>
#include <sys/utsname.h>

using namespace llvm;

namespace hb {

std::string processorInfo(StringRef Key) {
  std::ifstream Info("/proc/cpuinfo");
  for (std::string Line; std::getline(Info, Line);)
    if (auto [Name, Value] = StringRef(Line).split(':'); Name.trim() == Key)
      return Value.trim().str();
  return "";
}

bool processorRuns(const Target &For) {
  utsname System = {};
  uname(&System);
  const std::string Features =
      processorInfo("flags") + processorInfo("Features");
  return StringRef(For.Triple).split('-').first == System.machine &&
         all_of(For.Needs, [&](StringRef Feature) {
           return is_contained(split(Features, ' '), Feature);
         });
}

} // namespace hb
