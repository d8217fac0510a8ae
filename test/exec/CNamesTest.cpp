//===- CNamesTest.cpp - The library as C++ code sees it -------------------===//

#include "Suite.h"

#include "compiler/Compiler.h"
#include "support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/DynamicLibrary.h"

using namespace hb;
using namespace hb::test;
using llvm::sys::DynamicLibrary;

namespace {

void expectRightAtEveryWidth(std::string_view Function, Case C,
                             DynamicLibrary &Loaded) {
  constexpr size_t Lanes = 32 * LaneMultiple;
  C.Inputs = pick(C.Inputs, Lanes);
  Batch In;
  Batch Wanted;
  C.prepare(0, Lanes, In, Wanted);

  for (const Probe &P : C.Probes) {
    const std::string Name =
        "apply_" + std::string(Function) + "_" + std::to_string(P.Width);
    using Apply = void(size_t, void *, void *, void *, void *, void *);
    auto *Call =
        reinterpret_cast<Apply *>(Loaded.getAddressOfSymbol(Name.c_str()));
    ASSERT_NE(Call, nullptr) << Name;
    Batch Got;
    Got.reshape(C.Results, Lanes);
    for (size_t I = 0; I < Lanes / P.Width; ++I)
      Call(I, In[0].data(), In[1].data(), In[2].data(), Got[0].data(),
           Got[1].data());
    Tally Score;
    Trial{C, P, {}, In, Got, Lanes}.judge(Wanted, Score);
    for (const std::string &Example : Score.Examples)
      ADD_FAILURE() << "the C name of " << Example;
  }
}

TEST(CNames, AreRightWhenCalledFromCxx) {
  // The highest level that this processor has.
  std::string Name;
  for (const Subject &S : plainSubjects())
    if (S.Runner->Name.starts_with("x86_64"))
      Name = std::max(Name, S.Runner->Name);
  if (Name.empty())
    GTEST_SKIP() << "no x86-64 target can run here";

  const std::string Root = HB_SOURCE_DIR;
  const Compiler Clang{
      valueOrFail(findTarget(Name)),
      {"-x", "c++", "-std=c++17", "-fPIC", "-I", Root + "/generic/include"}};
  const Compiled Code = valueOrFail(
      Clang.compile(Source::file(Root + "/test/exec/kernels/c_names.cpp"),
                    OutputKind::SharedObject));
  llvm::Expected<TempDir> Folder = TempDir::create();
  ASSERT_TRUE(bool(Folder));
  std::string Failure;
  DynamicLibrary Loaded = DynamicLibrary::getPermanentLibrary(
      valueOrFail(Folder->write("c_names.so", Code.Bytes)).c_str(), &Failure);
  ASSERT_TRUE(Loaded.isValid()) << Failure;

  // A function's first case is that of its plain overloads.
  Cases List;
  addTableCases(List);
  for (const Reference &Row : references())
    if (Row.Family != "Fast")
      expectRightAtEveryWidth(Row.Name,
                              *llvm::find_if(List,
                                             [&](const Case &C) {
                                               return C.Probes[0].Function ==
                                                      Row.nameInOpenCL();
                                             }),
                              Loaded);
}

} // namespace
