//===- Tabulate.cpp - Tables of a function's results ----------------------===//
//
// The results are those of the library's own portable code, which gives the
// same bits on the machine that builds as on any other.
//
//===----------------------------------------------------------------------===//

#include "generators/prepare-builtins/Tabulate.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/ExecutionEngine/Orc/ExecutionUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace hb {

constexpr StringLiteral TablePrefix = "__hb_results_",
                        EntryPrefix = "__hb_result_";

static bool isEntry(const GlobalValue *V) {
  return V->getName().find(EntryPrefix) == 0;
}

/// Compiles the entry functions of \p Library for this machine.
static Expected<std::unique_ptr<orc::LLJIT>> compileEntries(Module &Library) {
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  Expected<std::unique_ptr<orc::LLJIT>> Host = orc::LLJITBuilder().create();
  if (!Host)
    return Host;
  // A plain processor calls fmaf and the compiler's conversions.
  auto Process = orc::DynamicLibrarySearchGenerator::GetForCurrentProcess(0);
  if (!Process)
    return Process.takeError();
  (*Host)->getMainJITDylib().addGenerator(std::move(*Process));

  // The JIT owns its context, and only bitcode goes from one to another.
  ValueToValueMapTy Values;
  SmallString<0> Bitcode;
  raw_svector_ostream Stream(Bitcode);
  WriteBitcodeToFile(*CloneModule(Library, Values, isEntry), Stream);
  auto Context = std::make_unique<LLVMContext>();
  auto Entries = parseBitcodeFile({Bitcode, "entries"}, *Context);
  if (!Entries)
    return Entries.takeError();
  (*Entries)->setDataLayout("");
  (*Entries)->setTargetTriple({});
  for (Function &F : **Entries)
    F.setAttributes({});
  if (Error Failure =
          (*Host)->addIRModule({std::move(*Entries), std::move(Context)}))
    return Failure;
  return Host;
}

Error tabulate(Module &Library) {
  if (none_of(make_pointer_range(Library), isEntry))
    return Error::success();
  Expected<std::unique_ptr<orc::LLJIT>> Host = compileEntries(Library);
  if (!Host)
    return Host.takeError();

  for (Function &Entry : make_early_inc_range(Library)) {
    if (!isEntry(&Entry))
      continue;
    auto Address = (*Host)->lookup(Entry.getName());
    if (!Address)
      return Address.takeError();
    GlobalVariable *Table = Library.getNamedGlobal(
        (TablePrefix + Entry.getName().drop_front(EntryPrefix.size())).str());
    std::vector<uint8_t> Bytes(Table->getValueType()->getArrayNumElements());
    for (size_t Index = 0; Index != Bytes.size() / 2; ++Index)
      support::endian::write16le(&Bytes[2 * Index],
                                 Address->toPtr<unsigned(unsigned)>()(Index));
    Table->setInitializer(ConstantDataArray::get(Library.getContext(), Bytes));
    Table->setLinkage(GlobalValue::PrivateLinkage);
    Table->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
    Entry.eraseFromParent();
  }
  return Error::success();
}

} // namespace hb
