//===- DeviceLink.cpp - Running the device link ---------------------------===//

#include "compiler/DeviceLink.h"

#include "support/Installation.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hb {

Expected<Compiled> runDeviceLink(std::vector<std::string> Modules,
                                 const Arguments &Options,
                                 std::chrono::seconds TimeLimit,
                                 ArrayRef<Attachment> Files) {
  Arguments Argv = {deviceLinker()};
  append_range(Argv, Options);
  for (size_t I = 0; I != Modules.size(); ++I)
    Argv.push_back(attachedFile(I));
  const size_t FirstFile = Modules.size();
  for (const Attachment &File : Files) {
    Argv.push_back((File.Option + "=" + attachedFile(Modules.size())).str());
    Modules.push_back(File.Contents);
  }
  Argv.push_back("--report=" + attachedFile(Modules.size()));
  Modules.emplace_back();

  Expected<ProcessResult> Result =
      runFilter(Argv, {.Files = std::move(Modules), .TimeLimit = TimeLimit});
  if (!Result)
    return Result.takeError();
  for (size_t I = 0; I != Files.size(); ++I)
    Files[I].Contents = std::move(Result->Files[FirstFile + I]);
  Expected<ModuleReport> Report = ModuleReport::fromJSON(Result->Files.back());
  if (!Report)
    return Report.takeError();
  return Compiled{std::move(Result->Output), std::move(Result->Errors),
                  std::move(*Report)};
}

} // namespace hb
