//===- ClangAdapter.h - clang compiles, and the driver loads a binary -----===//
//
// The adapter for a driver whose own front end is of no use. It serves the most
// devices, but the program gets clang's language and macros, not the driver's.
// It is also the way of programs that come as SPIR-V.
//
// For PoCL, objects are SPIR, whose functions call one another alike whoever
// made them. An executable is imported into the dialect of PoCL's front end,
// and then finished as if that had compiled it.
//
//===----------------------------------------------------------------------===//

#ifndef HB_OPENCL_ADAPTERS_CLANG_CLANGADAPTER_H
#define HB_OPENCL_ADAPTERS_CLANG_CLANGADAPTER_H

#include "compiler/Compiler.h"
#include "opencl/adapters/Adapter.h"

namespace hb {

class ClangAdapter final : public Adapter {
public:
  static llvm::Expected<ClangAdapter>
  choose(const DeviceDescription &Device, const AdapterOptions &Options = {});

  const Target &target() const override {
    return Library ? *Library : Tools.For;
  }
  std::string method() const override;
  bool isNative() const override { return false; }
  std::vector<std::string> files() const override;
  Arguments driverOptions() const override {
    return Driver.deviceLinkOptions();
  }
  bool isNeededBy(const Connection &To, const Unit &Input) const override;
  BuildOutcome compile(const Connection &To, const Unit &Input,
                       Goal Wanted) const override;
  BuildOutcome link(const Connection &To,
                    const std::vector<std::string> &Objects,
                    const BuildOptions &Options) const override;

  /// Tries a program on which a driver's front end has \p Failed. Unless the
  /// program is C++, that failure stands if clang fails too.
  BuildOutcome rescue(BuildOutcome Failed, const Connection &To,
                      const Unit &Input, Goal Wanted) const;

  /// Makes an executable of \p Text, with the flags and libraries in \c Tools.
  llvm::Expected<Artifact> build(const std::string &Text) const;

  /// Bitcode and Assembly (PTX) are for clCreateProgramWithBinary, SPIRV is for
  /// clCreateProgramWithIL.
  OutputKind Form = OutputKind::Bitcode;
  /// Set up for the device. Add flags, or change the libraries, as needed.
  Compiler Tools;

private:
  ClangAdapter(DeviceDescription Device, OutputKind Form, Target For);
  llvm::Expected<Artifact> executable(const Compiler &With,
                                      std::vector<std::string> Objects) const;
  llvm::Expected<Artifact>
  executableForPoCL(const Compiler &With,
                    std::vector<std::string> Objects) const;
  BuildOutcome import(const Connection &To, const Unit &Input,
                      Goal Wanted) const;
  /// From an unfinished module to what is wanted.
  BuildOutcome complete(const Connection &To, const Compiler &With,
                        Compiled Module, const Unit &Input, Goal Wanted) const;

  DeviceDescription Device;
  DriverTraits Driver;
  /// The library for PoCL's processor, if that runs and not the one of Tools.
  const Target *Library = nullptr;
};

/// An adapter that has the driver's own front end compile.
class FrontEndAdapter : public Adapter {
public:
  explicit FrontEndAdapter(ClangAdapter Fallback)
      : Fallback(std::move(Fallback)) {}

  std::string method() const override { return "the driver's front end"; }
  bool isNative() const override { return true; }

protected:
  /// For the programs that the driver cannot compile.
  ClangAdapter Fallback;
};

/// Whether \p Input is C++ for OpenCL, which no driver's front end takes.
bool isCxx(const Unit &Input);

/// Clang's PTX, as NVIDIA's OpenCL takes it.
std::string loadablePTX(llvm::StringRef Text);

} // namespace hb

#endif // HB_OPENCL_ADAPTERS_CLANG_CLANGADAPTER_H
