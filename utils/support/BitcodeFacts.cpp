//===- BitcodeFacts.cpp - What a file of bitcode says of itself -----------===//

#include "support/BitcodeFacts.h"

#include "support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"

using namespace llvm;

namespace hb {

constexpr StringLiteral BitcodeMagic = "BC\xc0\xde";

bool BitcodeFacts::hasMagic(StringRef Bytes) {
  return Bytes.take_front(BitcodeMagic.size()) == BitcodeMagic;
}

bool BitcodeFacts::hasFeature(StringRef Name) const {
  return is_contained(split(Features, ','), ("+" + Name).str());
}

/// In a group of attributes, a zero ends each key and each value.
static void takeAttribute(StringRef Group, StringRef Key, std::string &Value) {
  if (Value.empty())
    Value = Group.split(Key.str() + '\0').second.split('\0').first;
}

static void takeRecord(unsigned Block, unsigned Code, StringRef Text,
                       BitcodeFacts &Facts) {
  if (Block == bitc::IDENTIFICATION_BLOCK_ID) {
    if (Code == bitc::IDENTIFICATION_CODE_STRING && Text.consume_front("LLVM"))
      std::ignore = Text.consumeInteger(10, Facts.LLVMVersion);
  } else if (Block == bitc::PARAMATTR_GROUP_BLOCK_ID) {
    takeAttribute(Text, "target-cpu", Facts.Processor);
    takeAttribute(Text, "target-features", Facts.Features);
  } else if (Block == bitc::STRTAB_BLOCK_ID) {
    Facts.Names = Text;
  } else if (Code == bitc::MODULE_CODE_TRIPLE) {
    Facts.Triple = Text;
  } else if (Code == bitc::MODULE_CODE_DATALAYOUT) {
    Facts.DataLayout = Text;
  }
}

/// None of the blocks that are entered takes abbreviations from BLOCKINFO.
static Error readBlock(BitstreamCursor &Stream, unsigned Block,
                       BitcodeFacts &Facts) {
  if (Block != bitc::IDENTIFICATION_BLOCK_ID &&
      Block != bitc::MODULE_BLOCK_ID &&
      Block != bitc::PARAMATTR_GROUP_BLOCK_ID && Block != bitc::STRTAB_BLOCK_ID)
    return Stream.SkipBlock();
  if (Error Failure = Stream.EnterSubBlock(Block))
    return Failure;
  while (true) {
    Expected<BitstreamEntry> Entry = Stream.advance();
    if (!Entry)
      return Entry.takeError();
    if (Entry->Kind == BitstreamEntry::EndBlock)
      return Error::success();
    if (Entry->Kind == BitstreamEntry::Error)
      return makeError("a block does not end");
    if (Entry->Kind == BitstreamEntry::SubBlock) {
      if (Error Failure = Entry->ID == bitc::PARAMATTR_GROUP_BLOCK_ID &&
                                  Block == bitc::MODULE_BLOCK_ID
                              ? readBlock(Stream, Entry->ID, Facts)
                              : Stream.SkipBlock())
        return Failure;
      continue;
    }
    SmallVector<uint64_t> Record;
    Expected<unsigned> Code = Stream.readRecord(Entry->ID, Record);
    if (!Code)
      return Code.takeError();
    takeRecord(Block, *Code, std::string(Record.begin(), Record.end()), Facts);
  }
}

Expected<BitcodeFacts> BitcodeFacts::read(StringRef Bytes) {
  if (!hasMagic(Bytes))
    return makeError("it is not LLVM bitcode");
  BitstreamCursor Stream(Bytes.drop_front(BitcodeMagic.size()));
  BitcodeFacts Facts;
  // The table of names comes last, and padding may follow it.
  for (unsigned Block = 0; Block != bitc::STRTAB_BLOCK_ID;) {
    Expected<BitstreamEntry> Entry = Stream.advance();
    if (errorToBool(Entry.takeError()) ||
        Entry->Kind != BitstreamEntry::SubBlock ||
        errorToBool(readBlock(Stream, Entry->ID, Facts)))
      return makeError("its bitcode is damaged or cut short");
    Block = Entry->ID;
  }
  return Facts;
}

} // namespace hb
