//===- Sweep.cpp - Running cases in several places at once ----------------===//
//
// Starting a compiler costs as much as dozens of probes, so they are compiled
// in shards. Then each case's inputs are cut into chunks, and a thread takes
// one chunk through the reference and all subjects.
//
//===----------------------------------------------------------------------===//

#include "verify/Sweep.h"

#include "support/Error.h"
#include "verify/Source.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Threading.h"

#include <atomic>
#include <mutex>
#include <thread>

using namespace llvm;

namespace hb {
namespace {

constexpr uint64_t LanesPerChunk = LaneMultiple << 15;

struct Shard {
  size_t Subject;
  ProbeSource Source = {};
  std::unique_ptr<Program> Built = {};
  /// Why there is no program, if the subject tolerates that.
  std::string Failure = {};
};

/// Where the probes of one case are for one subject.
struct Placement {
  size_t Shard = 0;
  std::vector<std::pair<const Probe *, unsigned>> Probes;
};

struct Chunk {
  size_t Case;
  uint64_t First;
};

/// A thread's arrays, kept from one chunk to the next.
struct Workspace {
  Batch Arguments;
  Batch Wanted;
  std::vector<Batch> Got;
  /// Of a reproducible case, the first results and where they came from.
  Batch Baseline;
  std::string BaselineOrigin;
};

bool isSelected(const Subject &S, const Case &Owner, const Probe &P) {
  return (S.Widths.empty() || is_contained(S.Widths, P.Width)) &&
         (S.Runner->HasWholeLibrary || !P.Function.starts_with("half_")) &&
         (S.Runner->HasDouble || !StringRef(P.Call).contains("double")) &&
         (!Owner.IsExtension ||
          (S.Under.Terms == Contract::Library && S.Runner->HasWholeLibrary));
}

class Sweeper {
public:
  Sweeper(const std::vector<Case> &List, const std::vector<Subject> &Subjects,
          const Progress &Notify)
      : List(List), Subjects(Subjects), Notify(Notify),
        Placements(List.size()) {
    for (size_t I = 0; I < Subjects.size(); ++I)
      plan(I);
    for (size_t I = 0; I < List.size(); ++I)
      if (any_of(Placements[I], [](auto &P) { return !P.Probes.empty(); }))
        for (uint64_t At = 0; At < List[I].Inputs.Count; At += LanesPerChunk)
          Chunks.push_back({I, At});
  }

  Expected<std::vector<Report>> run() {
    if (Error Failure = inParallel(
            Shards.size(), [](size_t) { return "compiling"; },
            [&](size_t I, Workspace &) { return build(Shards[I]); }))
      return Failure;
    if (Error Failure = inParallel(
            Chunks.size(),
            [&](size_t I) { return List[Chunks[I].Case].Probes[0].Function; },
            [&](size_t I, Workspace &Own) { return check(Chunks[I], Own); }))
      return Failure;
    return std::move(Reports);
  }

private:
  void plan(size_t Index) {
    const Subject &S = Subjects[Index];
    Report &Rows = Reports.emplace_back(
        Report{S.Runner->Name, S.Runner->Hardware, join(S.Flags, " ")});
    for (size_t I = 0; I < List.size(); ++I) {
      const Case &C = List[I];
      Placement &Place = Placements[I].emplace_back();
      std::set<std::string> Counted;
      for (const Probe &P : C.Probes) {
        if (!isSelected(S, C, P))
          continue;
        if (Place.Probes.empty() &&
            (Shards.empty() || Shards.back().Subject != Index ||
             Shards.back().Source.size() >= S.Runner->ProbesPerProgram ||
             S.MayNotBuild))
          Shards.push_back({Index});
        Place.Shard = Shards.size() - 1;
        Place.Probes.emplace_back(&P, Shards.back().Source.add(C, P));
        if (Counted.insert(P.Function).second)
          Rows.row(C.Family, P.Function)
              .merge({C.Inputs.Count, C.Inputs.IsComplete, C.IsApproximate});
      }
    }
  }

  /// Runs the tasks in order on all cores, until one fails.
  Error inParallel(size_t Count,
                   const std::function<std::string(size_t)> &Describe,
                   const std::function<Error(size_t, Workspace &)> &Task) {
    std::atomic<size_t> Next = 0;
    size_t Done = 0;
    std::string Failure;
    auto Work = [&] {
      Workspace Own;
      for (size_t I = Next++; I < Count; I = Next++) {
        const std::string Message = toString(Task(I, Own));
        const std::scoped_lock Guard(Lock);
        if (!Message.empty()) {
          Failure = Message;
          Next = Count;
        } else if (Notify && Failure.empty()) {
          Notify(Describe(I), double(++Done) / double(Count));
        }
      }
    };
    std::vector<std::jthread> Threads;
    while (Threads.size() < hardware_concurrency().compute_thread_count())
      Threads.emplace_back(Work);
    Threads.clear();
    return Failure.empty() ? Error::success() : makeError(Failure);
  }

  Error blame(size_t Subject, Error Failure) const {
    if (!Failure)
      return Failure;
    return makeError(Reports[Subject].title() + ": " +
                     toString(std::move(Failure)));
  }

  Error build(Shard &Part) {
    const Subject &S = Subjects[Part.Subject];
    Error Failure = S.Runner->build(Part.Source.text(S.Inline), S.Flags)
                        .moveInto(Part.Built);
    if (!S.MayNotBuild)
      return blame(Part.Subject, std::move(Failure));
    Part.Failure = toString(std::move(Failure));
    return Error::success();
  }

  Error check(const Chunk &Part, Workspace &Own) {
    const Case &C = List[Part.Case];
    const size_t Lanes = std::min(LanesPerChunk, C.Inputs.Count - Part.First);
    C.prepare(Part.First, Lanes, Own.Arguments, Own.Wanted);
    Own.BaselineOrigin.clear();
    for (size_t I = 0; I < Subjects.size(); ++I)
      if (Error Failure = checkSubject(Part.Case, I, Lanes, Own))
        return blame(I, std::move(Failure));
    return Error::success();
  }

  Error checkSubject(size_t CaseIndex, size_t Index, size_t Lanes,
                     Workspace &Own) {
    const Case &C = List[CaseIndex];
    const Rules &Under = Subjects[Index].Under;
    const auto &[ShardIndex, Probes] = Placements[CaseIndex][Index];
    if (Probes.empty())
      return Error::success();

    if (const Shard &Part = Shards[ShardIndex]; !Part.Built) {
      const std::scoped_lock Guard(Lock);
      for (const auto &[P, Number] : Probes)
        Reports[Index]
            .row(C.Family, P->Function)
            .merge({.Breaches = 1,
                    .WorstUlps = INFINITY,
                    .Examples = {Part.Failure}});
      return Error::success();
    }

    const size_t Padded = Own.Arguments.Lanes;
    Launch Work{Own.Arguments, {}, C.NeedsScratch ? Padded * ScratchSize : 0};
    Own.Got.resize(std::max(Own.Got.size(), Probes.size()));
    for (auto [Entry, Got] : zip(Probes, Own.Got)) {
      Got.reshape(C.Results, Padded);
      Work.Calls.push_back({Entry.second, Padded / Entry.first->Width, &Got});
    }
    if (Error Failure = Shards[ShardIndex].Built->run(Work))
      return Failure;

    for (auto [Entry, Got] : zip(Probes, Own.Got)) {
      const Trial Run{C, *Entry.first, Under, Own.Arguments, Got, Lanes};
      Tally Score;
      Run.judge(Own.Wanted, Score);
      if (C.IsReproducible && Under.Terms == Contract::Library) {
        if (!Own.BaselineOrigin.empty()) {
          Run.compare(Own.Baseline, Own.BaselineOrigin, Score);
        } else if (!Under.FiniteOnly) {
          Own.Baseline = Got;
          Own.BaselineOrigin = Run.Tried.Call + " on " + Reports[Index].Target;
        }
      }
      const std::scoped_lock Guard(Lock);
      Reports[Index].row(C.Family, Run.Tried.Function).merge(Score);
    }
    return Error::success();
  }

  const std::vector<Case> &List;
  const std::vector<Subject> &Subjects;
  const Progress &Notify;
  std::vector<Shard> Shards;
  /// By case, then by subject.
  std::vector<std::vector<Placement>> Placements;
  std::vector<Chunk> Chunks;
  /// Guards the rows of the reports, and Notify.
  std::mutex Lock;
  std::vector<Report> Reports;
};

} // namespace

Expected<std::vector<Report>> sweep(const std::vector<Case> &List,
                                    const std::vector<Subject> &Subjects,
                                    const Progress &Notify) {
  return Sweeper(List, Subjects, Notify).run();
}

} // namespace hb
