//===- NvidiaRoute.h - NVIDIA's driver compiles, with our builtins as source
//===//

#ifndef HB_ROUTE_NVIDIAROUTE_H
#define HB_ROUTE_NVIDIAROUTE_H

#include "route/ClangRoute.h"

#include <atomic>

namespace hb {

class NvidiaRoute final : public Route {
public:
  explicit NvidiaRoute(ClangRoute Fallback) : Fallback(std::move(Fallback)) {}

  const Target &target() const override { return Fallback.target(); }
  std::string method() const override { return "the driver's front end"; }
  bool isNative() const override { return true; }
  bool isWorthCaching() const override { return false; }
  std::vector<std::string> files() const override;
  BuildOutcome compile(const Connection &To, const Unit &Input,
                       Goal Wanted) const override;
  BuildOutcome link(const Connection &To,
                    const std::vector<std::string> &Objects,
                    const std::string &Options) const override;

private:
  /// What a driver makes of a division by a constant half, when it flushes.
  enum class Division { Unknown, Kept, Hidden };

  /// Compiles a known kernel, once, and fails unless the mending makes it
  /// exact.
  llvm::Expected<Division> probe(const Connection &To) const;

  mutable std::atomic<Division> Probed = Division::Unknown;
  /// For the programs that the driver cannot compile.
  ClangRoute Fallback;
};

} // namespace hb

#endif // HB_ROUTE_NVIDIAROUTE_H
