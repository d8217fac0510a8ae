//===- Main.cpp - write-inline-ptx ----------------------------------------===//
//
// A build step that writes an NVPTX library as OpenCL C, for NVIDIA's compiler.
// The text is a series of sections, each under a line that names what it
// defines; adapter/NvidiaAdapter.cpp picks those that a program needs. It also
// writes the functions of cuda.h, and the PTX that half_builtins.triton uses.
//
//===----------------------------------------------------------------------===//

#include "generators/write-inline-ptx/Builtin.h"
#include "support/Error.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace hb;

static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("<library>"));
static cl::opt<std::string> CPU("cpu", cl::Required,
                                cl::desc("The oldest processor"));
static cl::opt<std::string> Output("o", cl::Required, cl::value_desc("file"));
static cl::opt<std::string> CudaOutput("cuda", cl::Required,
                                       cl::value_desc("file"));
static cl::opt<std::string> JsonOutput("json", cl::value_desc("file"));

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv);
  const ExitOnError Check("write-inline-ptx: error: ");
  LLVMContext Context;
  SMDiagnostic Diagnostic;
  const std::unique_ptr<Module> Library =
      parseIRFile(Input, Diagnostic, Context);
  if (!Library)
    Check(makeError(Diagnostic.getMessage()));

  std::vector<Builtin> Builtins = builtinsOf(*Library);
  Check(writeAssembly(*Library, CPU, Builtins));
  Check(writeToOutput(CudaOutput, [&](raw_ostream &OS) {
    OS << "// Written from the library's bitcode. Include "
          "<half-builtins/cuda.h>.\n";
    for (const Builtin &B : Builtins)
      if (B.existsInCuda())
        OS << '\n' << cudaFunctionFor(B);
    OS << cudaRefusalsFor(Builtins);
    return Error::success();
  }));
  if (!JsonOutput.empty())
    Check(writeToOutput(JsonOutput, [&](raw_ostream &OS) {
      writeJson(OS, Builtins);
      return Error::success();
    }));

  // A name comes after those that it forwards to, which are narrower.
  MapVector<StringRef, std::string> Sections;
  for (Builtin &B : Builtins) {
    // Its result for NaN is for the driver to choose.
    if (B.Name == "ilogb")
      B.Name = "__hb_ilogb";
    std::string Text = overloadFor(B);
    // Later releases of clang make these macros, which take any type.
    if (B.reinterprets())
      Text = "#ifndef " + B.Name + "\n" + Text + "#endif\n";
    // As in activations.h, a float must not be rounded without a word.
    if (B.isExtension() && B.Result.Lanes == 1)
      Text += "float __attribute__((__overloadable__, "
              "__unavailable__(\"it takes half\"))) " +
              B.Name + "(float);\n";
    // OpenCL C 1.1 has double only on request.
    Sections[B.Name] +=
        !StringRef(Text).contains("double")
            ? Text
            : "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" + Text +
                  "#if __OPENCL_C_VERSION__ < 120\n"
                  "#pragma OPENCL EXTENSION cl_khr_fp64 : disable\n#endif\n";
  }
  Check(writeToOutput(Output, [&](raw_ostream &OS) {
    for (const auto &[Name, Text] : Sections)
      OS << "\n//! " << Name << '\n' << Text;
    return Error::success();
  }));
}
