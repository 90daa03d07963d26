// printf, assertions and traps. They leave records in the queue's report, which the host formats.
#include "thread.h"

namespace {

struct Record {
  u32 bytes, is_error, format, unused;
};

INLINE bool is_any(char letter, auto... choices) { return ((letter == choices) || ...); }

// Calls `visit(offset, bytes, is_string, precision)` for each argument. Returns their number.
template <class Visit> INLINE int walk(const char* format, const char* arguments, Visit visit) {
  u32 end = 0, count = 0;
  while (*format) {
    if (*format++ != '%') continue;
    u32 precision = ~0u;
    bool after_point = false;
    for (; is_any(*format, '-', '+', ' ', '#', '\'', '.', '*') || u32(*format - '0') < 10; format++) {
      if (*format == '*') {
        if (after_point) precision = *(const u32*)(arguments + end);
        visit(end, 4, false, 0);
        end += 4, count++;
      } else if (*format == '.') {
        after_point = true, precision = 0;
      } else if (after_point) {
        precision = precision * 10 + (*format - '0');
      }
    }
    bool is_long = is_any(*format, 'l', 'L', 'z', 'j', 't', 'q');
    while (is_any(*format, 'h', 'l', 'L', 'z', 'j', 't', 'q')) format++;
    char letter = *format;
    if (!letter) break;
    format++;
    bool is_integer = is_any(letter, 'd', 'i', 'o', 'u', 'x', 'X');
    if (!is_integer && !is_any(letter, 'c', 's', 'p') && !is_any(letter | 32, 'e', 'f', 'g', 'a')) continue;
    u32 bytes = letter == 'c' || (is_integer && !is_long) ? 4 : 8;
    end = (end + bytes - 1) & -bytes;
    visit(end, bytes, letter == 's', precision);
    end += bytes, count++;
  }
  return count;
}

INLINE u32 length(const char* text, u32 limit) {
  u32 length = 0;
  while (length < limit && text[length]) length++;
  return length;
}

// What does not fit is lost, as in CUDA.
__attribute__((noinline)) int print(Report* report, bool is_error, const char* format, const char* arguments) {
  if (!format) return -1;
  auto string_at = [=](u32 offset) { return *(const char* const*)(arguments + offset); };
  u32 next_text = sizeof(Record), text_bytes = length(format, ~0u) + 1;
  int count = walk(format, arguments, [&](u32 offset, u32 bytes, bool is_string, u32 precision) {
    next_text = sizeof(Record) + offset + bytes;
    if (is_string && string_at(offset)) text_bytes += length(string_at(offset), precision) + 1;
  });
  u32 bytes = (next_text + text_bytes + 7) & -8, start = peek(&report->used);
  do {
    if (bytes > report->capacity - start) return count;
  } while (!swap(&report->used, start, start + bytes));

  char* record = (char*)report + start;
  *(Record*)record = {bytes, is_error, next_text};
  auto append = [&](const char* text, u32 limit) {
    u64 mirrored = report->mirror + start + next_text;
    for (; limit && *text; limit--) record[next_text++] = *text++;
    record[next_text++] = 0;
    return mirrored;
  };
  append(format, ~0u);
  walk(format, arguments, [&](u32 offset, u32 bytes, bool is_string, u32 precision) {
    char* to = record + sizeof(Record) + offset;
    if (bytes == 4)
      *(u32*)to = *(const u32*)(arguments + offset);
    else
      *(u64*)to = is_string && string_at(offset) ? append(string_at(offset), precision) : *(const u64*)(arguments + offset);
  });
  return count;
}

}  // namespace

[[noreturn]] void exit_thread() asm("nvvm.exit");

extern "C" {
int vprintf(const char* format, const char* arguments) { return print(__spirv_report(), false, format, arguments); }

void __spirv_fail(Fault fault) {
  u32 none = 0;
  swap(&__spirv_report()->fault, none, __spirv_number() << 3 | fault);
  exit_thread();
}

[[noreturn]] void __spirv_trap() { __spirv_fail(TRAP); }
[[noreturn]] void __spirv_overflow() { __spirv_fail(OVERFLOW); }

[[noreturn]] void __assertfail(const char* condition, const char* file, u32 line, const char* function, u64) {
  struct {
    const char* file;
    u32 line;
    const char* function;
    u32 bx, by, bz, tx, ty, tz;
    const char* condition;
  } arguments = {file,           line,         function,     AXIS(ctaid, x), AXIS(ctaid, y),
                 AXIS(ctaid, z), AXIS(tid, x), AXIS(tid, y), AXIS(tid, z),   condition};
  const char* format = "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n";
  print(__spirv_report(), true, format, (const char*)&arguments);
  __spirv_fail(ASSERT);
}
}
