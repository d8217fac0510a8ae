//===- Adapter.h - How programs with half reach one device ----------------===//

#ifndef HB_OPENCL_ADAPTERS_ADAPTER_H
#define HB_OPENCL_ADAPTERS_ADAPTER_H

#include "opencl/adapters/Connection.h"
#include "support/Target.h"

namespace hb {

struct AdapterOptions {
  /// The library to use if the device can; otherwise, the best that it can.
  std::string TargetName = {};
  /// Use SPIR-V even where there is a better way.
  bool ForceSPIRV = false;
  /// Give any device the portable library in the form that llvmpipe gets.
  bool AsForLlvmpipe = false;
};

class Adapter {
public:
  /// The best adapter. Fails, with the reason, if none leads to the device.
  static llvm::Expected<std::shared_ptr<Adapter>>
  choose(const DeviceDescription &Device, const AdapterOptions &Options = {});

  virtual ~Adapter() = default;

  /// The target whose library runs.
  virtual const Target &target() const = 0;

  /// Who compiles, and what the driver is given.
  virtual std::string method() const = 0;

  /// Whether the driver's own front end compiles, so that its objects are ours.
  virtual bool isNative() const = 0;

  /// Not if the driver does all the work, since it has a cache of its own.
  virtual bool isWorthCaching() const { return true; }

  /// The tools and libraries that a result depends on.
  virtual std::vector<std::string> files() const = 0;

  /// What every run of the device link must be told of the driver.
  virtual Arguments driverOptions() const { return {}; }

  /// Asked about a program whose words suggest half. An adapter that costs a
  /// program something looks closer.
  virtual bool isNeededBy(const Connection &, const Unit &) const {
    return true;
  }

  virtual BuildOutcome compile(const Connection &To, const Unit &Input,
                               Goal Wanted) const = 0;

  /// What link() needs of a \p Program that the driver made by itself, from
  /// \p Sources if those are known.
  virtual std::vector<std::string>
  objectsOf(const Connection &To, cl_program Program,
            llvm::ArrayRef<Unit> /*Sources*/) const {
    return {To.binaryOf(Program)};
  }

  /// Makes an executable, or a library if \p Options ask for one.
  virtual BuildOutcome link(const Connection &To,
                            const std::vector<std::string> &Objects,
                            const BuildOptions &Options) const = 0;
};

/// The library for an NVIDIA card: \p Name, or else the one named for the card
/// if there is one, or else the portable one.
llvm::Expected<Target> targetForNVIDIA(const DeviceDescription &Device,
                                       std::string Name);

/// The library for PoCL's processor: \p Name if that fits, or else the best.
/// Null if \p Name is the portable library, or none fits.
const Target *targetForPoCL(const DriverTraits &Driver, llvm::StringRef Name);

/// Starts every source that an adapter gives to a driver.
constexpr llvm::StringLiteral PreludeMark = "# 1 \"<half-builtins>\" 3\n";

/// \p Prelude as a system header, and then \p Source under its own line
/// numbers.
std::string withPrelude(llvm::StringRef Prelude, llvm::StringRef Source);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_ADAPTER_H
