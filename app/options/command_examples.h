#pragma once

// What ends each command's help. The references are made from these too, so the tests run every example.

namespace gclab::app {

inline constexpr const char* windowExamples = R"(Examples:
  gclab                                  watch the tour
  gclab descriptors --set young=1m       watch another, with a small nursery
  gclab Program.cs                       watch a program of your own
  gclab roots                            give a lesson
  gclab gc.log                           open a real GC log
  gclab before.gclab after.gclab         open saved runs, and compare them
  gclab run cementing --json run.json    run with no window, and keep the figures
  gclab tune Program.cs --least-heap     find the least heap in which it runs
  gclab list parameters                  see what --set can change)";

inline constexpr const char* runExamples = R"(Examples:
  gclab run cementing --set cementing=off
  gclab run Program.cs Tree.cs --heap 64m --set young=1m --verify
  gclab run Program.cs --gc-log gc.log --json run.json -- 1000 fast

The program's output goes to stdout and the summary to stderr. What follows -- is passed to Main.
The exit status is Main's result; 1 if the program dies; 2 if the input or the options are wrong.)";

inline constexpr const char* sweepExamples = R"(Examples:
  gclab sweep service --vary young=1m,2m,4m,8m --json sweep.json
  gclab sweep Program.cs --collector serial --vary heap=32m..128m --vary young=2m..16m --csv grid.csv
  gclab sweep Program.cs --vary collector=all --goal "p99 under 5 ms, most throughput"

LOW..HIGH takes about a dozen round steps. A run that fails is a row of the table, and ends nothing.)";

inline constexpr const char* tuneExamples = R"(Examples:
  gclab tune service                               advice, confirmed by reruns
  gclab tune Program.cs --least-heap --collectors sgen,serial
  gclab tune Program.cs --collector g1 --goal "p99 under 5 ms, throughput over 70%, least memory"
  gclab tune Program.cs --flags "-Xmx64m -XX:+UseG1GC" --goal "p99<2ms" --change pause-target,workers

A goal can limit p99, longest pause, total pause, throughput, run time and memory, and make one of them best.
The exit status is 1 if the goal is missed or no heap will do; 2 if the input or the options are wrong.)";

inline constexpr const char* predictExamples = R"(Examples:
  gclab predict gc.log --heap 4g                     from java -Xlog:gc*,gc+age=trace:file=gc.log
  gclab predict gc.log* --flags "-Xmx2g -Xmn600m"
  gclab predict gc.log --actual new.log              predicted against actual
  gclab sweep gc.log --vary heap=1g..8g              'sweep' and 'tune' take a log too

The log is of Serial or G1. The exit status is 1 if the heap would not hold the live data; 2 if the log supports no
prediction, or the options are wrong.)";

inline constexpr const char* inspectExamples = R"(Examples:
  gclab inspect gc.log                     written by java -Xlog:gc*:file=gc.log
  gclab inspect gc.log* --json gc.json     a rotated set, in any order
  gclab inspect logs.zip --run 2           the second start of the JVM
  kubectl logs my-pod | gclab inspect -    mixed with the program's own output
  gclab inspect run.gclab)";

inline constexpr const char* exportExamples = R"(Examples:
  gclab export run.gclab --chart pauses -o pauses.png --size 1600x900
  gclab export run.gclab --chart heap -o heap.pdf --preset column --greyscale --from 0.2s --to 0.5s
  gclab export run.gclab --chart pauses -o pauses.csv
  gclab export gc.log* --chart heap -o heap.svg
  gclab export before.gclab after.gclab --report -o report.html

'gclab run --save' writes a .gclab file, and so does the window.)";

inline constexpr const char* profileExamples = R"(Examples:
  gclab profile Program.cs                     which lines allocate, and what is left at the end
  gclab profile Program.cs --heap 16m          what filled the heap, if it runs out of memory
  gclab profile service --at 20 --since 10     what grew between two pauses
  gclab profile run.gclab --chart retained -o retained.png
  gclab profile Program.cs --report -o report.pdf

The program's own output is not shown. The exit status is 0 even if it dies.)";

inline constexpr const char* slidesExamples = R"(Examples:
  gclab slides roots -o roots.pdf                     a lesson; see 'gclab list lessons'
  gclab slides roots --every-step -o roots.html       for students who have no gclab
  gclab slides List.cs --collector semispace --beside mark-compact --stride phase -o list.svg

SVG and PNG files are numbered: list-01.svg, list-02.svg and so on.)";

inline constexpr const char* worksheetExamples = R"(Examples:
  gclab worksheet List.cs --collector semispace --line 14 --seeds 1..30 -o exercise.pdf

The answers go to exercise-answers.pdf.)";

}  // namespace gclab::app
