//===- Builtins.cpp - Every builtin, at every type and width --------------===//
//
// The list is clang's opencl-c.h. Each call stands under the directives that
// its declaration does, so a driver's own macros decide what it is asked for.
//
//===----------------------------------------------------------------------===//

#include "Observer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>
#include <optional>
#include <random>
#include <span>

using llvm::formatv;
using llvm::SmallVector;
using llvm::StringRef;

namespace hb::test {
namespace {

/// Each work-item has its own inputs, and for each call a slot: the result, and
/// then memory for pointer arguments.
constexpr size_t Items = 8, InputSize = 2048, SlotSize = 384, VectorSize = 128;
constexpr size_t CallsPerKernel = 100;

struct Call {
  std::string Declaration;
  /// The statements, with their directives.
  std::string Text;
  /// The type of the kernel's image argument; empty if it needs none.
  std::string Image;
};

/// Turns one declaration into a call.
class CallWriter {
public:
  /// Null for a builtin on half, or on objects that no kernel here has.
  static std::optional<Call> write(StringRef Declaration) {
    // Regular expressions would take seconds over the header.
    const auto [Result, Rest] = Declaration.split("__ovld");
    const auto [Head, Parameters] = Rest.rsplit(");").first.split('(');
    if (!Rest.contains(");"))
      return std::nullopt;
    CallWriter Writer(Head.rtrim().rsplit(' ').second);
    std::vector<std::string> Arguments;
    for (StringRef Parameter : llvm::split(Parameters, ','))
      if (Parameter = Parameter.trim();
          !Parameter.empty() && Parameter != "void")
        Arguments.push_back(Writer.argument(Parameter, Arguments.size()));
    const std::string Statement = Writer.keep(
        typeIn(Result), Writer.Name + "(" + llvm::join(Arguments, ", ") + ")");
    if (Statement.empty() || llvm::is_contained(Arguments, ""))
      return std::nullopt;
    return Call{Declaration.str(), Writer.Before + Statement + Writer.After,
                Writer.Image};
  }

private:
  explicit CallWriter(StringRef Name) : Name(Name) {}

  static std::string typeIn(StringRef Parameter) {
    constexpr StringRef Qualifiers[] = {
        "const",   "volatile",  "global",     "local",      "constant",
        "private", "read_only", "write_only", "read_write", "unsigned"};
    for (StringRef Word : llvm::split(Parameter.split('*').first, ' '))
      if (Word.consume_front("__");
          !Word.empty() && !llvm::is_contained(Qualifiers, Word))
        return (Parameter.contains("unsigned ") ? "u" : "") + Word.str();
    return "";
  }

  static bool isNumeric(StringRef Type) {
    constexpr StringRef Scalars[] = {"char",  "uchar", "short", "ushort",
                                     "int",   "uint",  "long",  "ulong",
                                     "float", "double"};
    return llvm::is_contained(Scalars, Type.rtrim("0123456789"));
  }

  /// Where a work-item's inputs have values that suit \p Type.
  static size_t regionOf(StringRef Type) {
    return Type.contains("float") ? 512 : Type.contains("double") ? 1024 : 0;
  }

  std::string pointer(StringRef Parameter, const std::string &Type) {
    if (!isNumeric(StringRef(Type).rsplit('_').second) && !isNumeric(Type) &&
        Type != "atomic_flag" &&
        (Type != "half" || Name.front() != 'v' ||
         Name.find("_half") == std::string::npos))
      return "";
    const std::string Region = std::to_string(regionOf(Type));
    if (Parameter.contains("constant"))
      return "(constant " + Type + " *)(table + " + Region + ")";
    // The fourth half of three is padding, which a driver may write.
    auto ClearPadding = [&](const std::string &Space,
                            const std::string &Bytes) {
      if (Name.starts_with("vstorea_half3"))
        After += "((" + Space + " ushort *)(" + Bytes + "))[7] = 0;";
    };
    if (Parameter.contains("global")) {
      ClearPadding("global", "slot + 128");
      Before += "COPY(slot + 128, in + " + Region + ");";
      return "(global " + Type + " *)(slot + 128)";
    }
    const std::string Space = Parameter.contains("local") ? "local" : "private";
    Before += "COPY(" + Space + "_bytes, in + " + Region + ");";
    ClearPadding(Space, Space + "_bytes");
    After += "MIX(slot + 128, " + Space + "_bytes);";
    return "(" + Space + " " + Type + " *)" + Space + "_bytes";
  }

  std::string argument(StringRef Parameter, size_t Index) {
    const std::string Type = typeIn(Parameter);
    if (Parameter.contains('*'))
      return pointer(Parameter, Type);
    if (Type.starts_with("image") && !StringRef(Type).contains("depth") &&
        !StringRef(Type).contains("msaa")) {
      Image = (Parameter.contains("write_only")   ? "write_only "
               : Parameter.contains("read_write") ? "read_write "
                                                  : "read_only ") +
              Type;
      return "image";
    }
    // Positions must exist. Each work-item writes a pixel of its own.
    if (!Image.empty() && Index + (Name.front() == 'w' ? 0 : 2) != 2 &&
        isNumeric(Type))
      return Type.back() == 't'   ? "(" + Type + ")item"
             : Type.back() == '2' ? "(" + Type + ")(item, 1)"
                                  : "(" + Type + ")(item, 1, 1, 0)";
    if (Type == "uint" && Name.starts_with("get_"))
      return "(uint)item % 4";
    if (Index != 0 && Name.find("group_") != std::string::npos &&
        !Name.starts_with("async"))
      return "(" + Type + ")0";
    if (isNumeric(Type))
      return formatv("*(global {0} *)(in + {1})", Type,
                     std::to_string(regionOf(Type) + Index * VectorSize));
    return llvm::StringSwitch<const char *>(Type)
        .Case("size_t", "(size_t)1")
        .Case("event_t", "0")
        .Case("sampler_t", "sampler")
        .Case("cl_mem_fence_flags", "CLK_LOCAL_MEM_FENCE")
        .Case("memory_order", "memory_order_relaxed")
        .Case("memory_scope", "memory_scope_work_group")
        .Default("");
  }

  static std::string keep(const std::string &Type, const std::string &Value) {
    if (Type == "void")
      return Value + ";";
    if (Type == "event_t")
      return "event_t e = " + Value + "; wait_group_events(1, &e);";
    if (Type == "size_t" || Type == "bool")
      return "*(global ulong *)slot = " + Value + ";";
    if (!isNumeric(Type))
      return "";
    // The fourth lane of three has no value.
    if (Type.back() == '3')
      return formatv("{0} v = {1}; *(global {2}4 *)slot = v.xyzz;", Type, Value,
                     StringRef(Type).drop_back());
    return formatv("*(global {0} *)slot = {1};", Type, Value);
  }

  std::string Name, Before, After, Image;
};

std::vector<Call> callsIn(StringRef Header) {
  std::vector<Call> Calls;
  // For each open #if, its lines up to the branch that we are in.
  std::vector<std::string> Conditions;
  for (StringRef Line : llvm::split(Header, '\n')) {
    Line = Line.trim();
    if (Line.take_front(3) == "#if")
      Conditions.emplace_back();
    if (Line.take_front(3) == "#if" || Line.take_front(3) == "#el" ||
        (!Conditions.empty() && Conditions.back().ends_with("\\\n")))
      Conditions.back() += Line.str() + "\n";
    else if (Line.take_front(6) == "#endif")
      Conditions.pop_back();
    else if (std::optional<Call> Found = CallWriter::write(Line)) {
      // The outermost is the header's guard.
      const std::string Guards = llvm::join(llvm::drop_begin(Conditions), "");
      if (StringRef(Guards).contains("cl_khr_fp16"))
        continue;
      Found->Text = Guards + "{ " + Found->Text + " ++calls; }\n";
      for (size_t I = 1; I < Conditions.size(); ++I)
        Found->Text += "#endif\n";
      Calls.push_back(std::move(*Found));
    }
  }
  return Calls;
}

/// Small and large integers, and reals that most functions are defined for.
std::string makeInputs() {
  std::string Bytes(Items * InputSize, '\0');
  // NOLINTNEXTLINE(bugprone-random-generator-seed): both sides need the same.
  std::mt19937 Random;
  for (size_t Item = 0; Item != Items; ++Item) {
    char *Own = &Bytes[Item * InputSize];
    std::uniform_real_distribution<double> Real(Item % 2 ? -1 : 0,
                                                Item < 4 ? 1 : 300);
    for (size_t I = 0; I != 512; ++I)
      Own[I] = char(Item % 2 ? Random() : I % 4 ? 0 : Random() % 8);
    for (float &X : std::span(reinterpret_cast<float *>(Own + 512), 128))
      X = float(Real(Random));
    for (double &X : std::span(reinterpret_cast<double *>(Own + 1024), 128))
      X = Real(Random);
  }
  return Bytes;
}

std::string kernelFor(std::span<const Call> Calls) {
  const std::string &Image = Calls.front().Image;
  std::string Text = formatv(R"(
#define COPY(to, from) for (int i = 0; i < 256; ++i) (to)[i] = (from)[i]
#define MIX(to, from) for (int i = 0; i < 256; ++i) (to)[i] ^= (from)[i]
kernel void k(global uchar *slot, global uchar *in, constant uchar *table,
              sampler_t sampler{0}) {{
  local uchar local_bytes[256] __attribute__((aligned(128)));
  uchar private_bytes[256] __attribute__((aligned(128)));
  int item = get_global_id(0), calls = 0;
  in += item * {1};
  slot += item * {2};
)",
                             Image.empty() ? "" : ", " + Image + " image",
                             std::to_string(InputSize),
                             std::to_string((Calls.size() + 1) * SlotSize));
  for (const Call &C : Calls)
    Text += C.Text + "slot += " + std::to_string(SlotSize) + ";\n";
  return Text + "*(global int *)slot = calls;\n}";
}

/// The class is no matter here: it holds an image of any type.
cl::Image2D makeImage(const Observer &O, const Call &Model,
                      std::string &Pixels) {
  const StringRef Type = StringRef(Model.Image).split(' ').second;
  const StringRef Text = Model.Declaration;
  const cl_image_format Format = {
      CL_RGBA, Text.contains("imagei(")    ? cl_channel_type(CL_SIGNED_INT32)
               : Text.contains("imageui(") ? CL_UNSIGNED_INT32
                                           : CL_FLOAT};
  cl_image_desc Shape = {};
  Shape.image_type = llvm::StringSwitch<cl_mem_object_type>(Type)
                         .Case("image1d_t", CL_MEM_OBJECT_IMAGE1D)
                         .Case("image1d_array_t", CL_MEM_OBJECT_IMAGE1D_ARRAY)
                         .Case("image1d_buffer_t", CL_MEM_OBJECT_IMAGE1D_BUFFER)
                         .Case("image2d_t", CL_MEM_OBJECT_IMAGE2D)
                         .Case("image2d_array_t", CL_MEM_OBJECT_IMAGE2D_ARRAY)
                         .Default(CL_MEM_OBJECT_IMAGE3D);
  Shape.image_width = Items;
  Shape.image_height = Type.contains("1d") ? 0 : 2;
  Shape.image_depth = Type.contains("3d") ? 2 : 0;
  Shape.image_array_size = Type.contains("array") ? 2 : 0;
  const cl::Buffer Store(O.Context, CL_MEM_COPY_HOST_PTR, Pixels.size(),
                         Pixels.data());
  const bool IsBuffer = Type.contains("buffer");
  Shape.buffer = IsBuffer ? Store() : nullptr;
  return cl::Image2D(
      clCreateImage(O.Context(), IsBuffer ? 0 : CL_MEM_COPY_HOST_PTR, &Format,
                    &Shape, IsBuffer ? nullptr : Pixels.data(), nullptr));
}

void notePixels(const Observer &O, const cl::Image &Image, StringRef Type) {
  const size_t Rows = Type.contains("1d") && !Type.contains("array") ? 1 : 2;
  const size_t Layers =
      Type.contains("3d") || Type.contains("2d_array") ? 2 : 1;
  std::string Pixels(Items * Rows * Layers * 16, '\0');
  O.Queue.enqueueReadImage(Image, CL_TRUE, {0, 0, 0}, {Items, Rows, Layers}, 0,
                           0, Pixels.data());
  Observer::note("pixels: " + llvm::toHex(Pixels));
}

/// A driver lacks a few builtins, so a kernel that fails is split until it is
/// plain which.
void observe(const Observer &O, std::span<const Call> Calls) {
  const cl::Program Program = O.create(kernelFor(Calls));
  const char *Options = "-w -cl-std=CL3.0";
  if (clBuildProgram(Program(), 0, nullptr, Options, nullptr, nullptr)) {
    if (Calls.size() == 1)
      return Observer::note(Calls.front().Declaration + " does not build");
    observe(O, Calls.first(Calls.size() / 2));
    return observe(O, Calls.subspan(Calls.size() / 2));
  }

  std::string In = makeInputs(), Pixels = In.substr(512, 512);
  const size_t Row = (Calls.size() + 1) * SlotSize;
  std::string Out(Items * Row, '\0');
  const cl::Buffer Inputs(O.Context, CL_MEM_COPY_HOST_PTR, In.size(),
                          In.data());
  const cl::Buffer Slots(O.Context, CL_MEM_COPY_HOST_PTR, Out.size(),
                         Out.data());
  const cl::Sampler Sampler(O.Context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE,
                            CL_FILTER_NEAREST);
  cl::Kernel Kernel(Program, "k");
  Kernel.setArg(0, Slots);
  Kernel.setArg(1, Inputs);
  Kernel.setArg(2, Inputs);
  Kernel.setArg(3, Sampler);
  std::optional<cl::Image2D> Image;
  if (!Calls.front().Image.empty())
    Kernel.setArg(4, Image.emplace(makeImage(O, Calls.front(), Pixels)));
  O.Queue.enqueueNDRangeKernel(Kernel, cl::NullRange, Items, 1);
  O.Queue.enqueueReadBuffer(Slots, CL_TRUE, 0, Out.size(), Out.data());

  for (size_t I = 0; I != Calls.size(); ++I) {
    std::string Results;
    for (size_t Item = 0; Item != Items; ++Item)
      Results += llvm::toHex(StringRef(Out)
                                 .substr(Item * Row + I * SlotSize, SlotSize)
                                 .rtrim('\0')) +
                 " ";
    Observer::note(Calls[I].Declaration + " " + Results);
  }
  Observer::note("calls made: " + llvm::Twine(int(Out[Row - SlotSize])));
  if (Image)
    notePixels(O, *Image, Calls.front().Image);
}

} // namespace

void addBuiltinScenarios(std::vector<Scenario> &List, StringRef Header,
                         const llvm::Regex &LeftOut, unsigned Seed) {
  std::vector<Call> Calls = callsIn(Header);
  std::erase_if(Calls,
                [&](const Call &C) { return LeftOut.match(C.Declaration); });
  std::shuffle(Calls.begin(), Calls.end(), std::mt19937(Seed));
  // The calls of a kernel share an image, and so a type of pixel.
  std::map<std::string, std::vector<Call>> Groups;
  for (Call &C : Calls) {
    const StringRef Name = StringRef(C.Declaration).split('(').first;
    Groups[C.Image.empty() ? "" : C.Image + Name.take_back(2).str()].push_back(
        std::move(C));
  }
  for (const auto &[Key, Group] : Groups)
    for (size_t First = 0; First < Group.size(); First += CallsPerKernel) {
      const std::vector<Call> Part(
          Group.begin() + First,
          Group.begin() + std::min(First + CallsPerKernel, Group.size()));
      List.push_back({"builtins_" + std::to_string(List.size()),
                      [Part](const Observer &O) { observe(O, Part); },
                      Key.empty() && First == 0});
    }
}

} // namespace hb::test
