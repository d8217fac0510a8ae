//===- Probe.cpp - Running a builtin with trial constants -----------------===//

#include "generators/fit/Probe.h"

#include "opencl/host/OpenCL.h"
#include "support/Files.h"
#include "support/Installation.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"

#include <map>

using namespace llvm;

namespace hb::fit {

static constexpr size_t Width = 8;
/// Work-items along the inputs. A fixed size spares the driver recompiling.
static constexpr size_t GroupSize = 4;

/// Wraps the builtin in the function `probe`. The builtin gains a parameter,
/// which the adjustable header reads.
static std::string builtinSource(const Reference &Builtin) {
  const std::string Name = Builtin.nameInOpenCL();
  const std::string Folder = Builtin.Family == "Common" ? "common" : "math";
  std::string Operands = "as_halfn(convert_shortn(x))";
  if (Builtin.Shape != "H_H")
    Operands +=
        Builtin.Shape == "H_HI" ? ", y" : ", as_halfn(convert_shortn(y))";

  std::string Text;
  raw_string_ostream(Text)
      << "#define " << Name << "(...) " << Name
      << "(__VA_ARGS__, const global float *fit)\n"
      << "#include \"" << Folder << "/" << StringRef(Builtin.Name) << ".cl\"\n"
      << "short8 probe(const global float *fit, int8 x, int8 y) {\n"
      << "  halfn r = (" << Name << ")(" << Operands << ", fit);\n"
      << "  return unordered(r, r) ? HALF_QUIET_NAN_BITS : as_shortn(r);\n"
      << "}\n";
  return Text;
}

static constexpr StringLiteral KernelSource = R"(
short8 probe(const global float *fit, int8 x, int8 y);
kernel void run(const global float *trials, uint stride, const global int8 *x,
                const global int8 *y, global short8 *results) {
  size_t i = get_global_id(0), trial = get_global_id(1);
  results[trial * get_global_size(0) + i] =
      probe(trials + trial * stride, x[i], y[i]);
}
)";

static Arguments libraryFlags(const std::string &TargetName) {
  static const std::map<std::string, Arguments> Flags = {
#include "LibraryFlags.inc"
  };
  return Flags.at(TargetName);
}

namespace {

class OpenCLProbe final : public Probe {
public:
  OpenCLProbe(OpenCLDevice Device, ClangAdapter Way, StringRef Sources)
      : Device(std::move(Device)), Way(std::move(Way)), Sources(Sources),
        Context(this->Device.Handle), Queue(Context) {}

  std::string deviceName() const override { return Device.Description.Name; }
  Error load(const Reference &Builtin, const Constants &Layout) override;
  Expected<std::vector<uint16_t>> run(ArrayRef<float> Trials, size_t Count,
                                      ArrayRef<Case> Cases) override;

private:
  Error compileBuiltin(const Reference &Builtin, const Constants &Layout,
                       const TempDir &Folder) const;

  template <typename T>::cl::Buffer upload(std::vector<T> Data) const {
    Data.emplace_back(); // A buffer cannot be empty.
    return {Context, CL_MEM_COPY_HOST_PTR, Data.size() * sizeof(T),
            Data.data()};
  }

  OpenCLDevice Device;
  ClangAdapter Way;
  std::string Sources;
  ::cl::Context Context;
  ::cl::CommandQueue Queue;
  ::cl::Kernel Kernel;
};

} // namespace

/// Writes probe.bc into \p Folder, by the steps that build the library.
Error OpenCLProbe::compileBuiltin(const Reference &Builtin,
                                  const Constants &Layout,
                                  const TempDir &Folder) const {
  Expected<std::string> Header = Folder.write(
      "constants/" + Layout.Builtin + ".h", Layout.adjustableHeader());
  if (!Header)
    return Header.takeError();
  Expected<std::string> Clang = findTool("clang");
  if (!Clang)
    return Clang.takeError();

  Arguments Compile = {*Clang, "-I" + Folder.path(),
                       "-working-directory=" + Sources};
  append_range(Compile, libraryFlags(Way.Tools.For.Name));
  Compile.insert(Compile.end(), {"-w", "-DWIDTH=" + std::to_string(Width), "-o",
                                 Folder.path("unit.bc"), "-"});
  if (Error E = runTool(Compile, {.Input = builtinSource(Builtin)}).takeError())
    return E;

  return runTool(
             {sys::path::parent_path(thisBinary()).str() + "/prepare-builtins",
              Folder.path("unit.bc"), "-o", Folder.path("probe.bc")})
      .takeError();
}

Error OpenCLProbe::load(const Reference &Builtin, const Constants &Layout) {
  Expected<TempDir> Folder = TempDir::create();
  if (!Folder)
    return Folder.takeError();
  if (Error E = compileBuiltin(Builtin, Layout, *Folder))
    return E;

  Way.Tools.WithLibrary = false;
  ClangAdapter Linking = Way;
  Linking.Tools.Libraries.push_back(Folder->path("probe.bc"));
  return catchOpenCL([&]() -> Error {
    Expected<::cl::Program> Program =
        buildWithClang(Context, Linking, KernelSource.str());
    if (!Program)
      return Program.takeError();
    Kernel = ::cl::Kernel(*Program, "run");
    return Error::success();
  });
}

Expected<std::vector<uint16_t>>
OpenCLProbe::run(ArrayRef<float> Trials, size_t Count, ArrayRef<Case> Cases) {
  const size_t Padded = alignTo(Cases.size(), Width * GroupSize);
  std::vector<uint32_t> X(Padded), Y(Padded);
  for (size_t I = 0; I < Cases.size(); ++I) {
    X[I] = Cases[I].X;
    Y[I] = Cases[I].Y;
  }

  return catchOpenCL([&]() -> Expected<std::vector<uint16_t>> {
    const size_t PaddedBytes = Padded * sizeof(uint16_t);
    const size_t RowBytes = Cases.size() * sizeof(uint16_t);
    const ::cl::Buffer Output(Context, CL_MEM_WRITE_ONLY, Count * PaddedBytes);
    const ::cl::Buffer Inputs[] = {upload(Trials.vec()), upload(std::move(X)),
                                   upload(std::move(Y))};
    ::cl::KernelFunctor<::cl::Buffer, cl_uint, ::cl::Buffer, ::cl::Buffer,
                        ::cl::Buffer>
        Run(Kernel);
    Run({Queue, {Padded / Width, Count}, {GroupSize, 1}}, Inputs[0],
        Trials.size() / Count, Inputs[1], Inputs[2], Output);

    std::vector<uint16_t> Results(Count * Cases.size());
    Queue.enqueueReadBufferRect(Output, CL_TRUE, {0, 0, 0}, {0, 0, 0},
                                {RowBytes, Count, 1}, PaddedBytes, 0, RowBytes,
                                0, Results.data());
    return Results;
  });
}

Expected<std::unique_ptr<Probe>> Probe::open(StringRef TargetName,
                                             StringRef Sources) {
  if (Error E = findTarget(TargetName).takeError())
    return E;
  SmallString<128> Top;
  if (sys::fs::real_path(Sources, Top) ||
      !sys::fs::is_directory(Top + "/generic/lib"))
    return makeError("'" + Sources +
                     "' is not the top of the source tree; use --source");

  std::string Reasons;
  for (const OpenCLDevice &Device : openCLDevices()) {
    Expected<ClangAdapter> Way = ClangAdapter::choose(
        Device.Description, {.TargetName = TargetName.str()});
    if (!Way)
      Reasons += "\n" + Device.title() + ": " + toString(Way.takeError());
    else if (Way->Tools.For.Name == TargetName)
      return catchOpenCL([&]() -> Expected<std::unique_ptr<Probe>> {
        return std::make_unique<OpenCLProbe>(Device, *Way, Top);
      });
  }
  return makeError("no OpenCL device runs " + TargetName + Reasons);
}

} // namespace hb::fit
