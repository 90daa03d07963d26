// The part of RAPIDS's logger that RMM uses, with no library to link.
#pragma once
#pragma GCC system_header
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <mutex>
#include <sstream>
#include <string>
#include <vector>

#include "log_levels.h"

namespace rapids_logger {

enum class level_enum { trace, debug, info, warn, error, critical, off };

class sink {
 public:
  virtual ~sink() = default;
  void write(const std::string& line) {
    std::lock_guard<std::mutex> lock(mutex_);
    stream() << line << std::endl;
  }

 private:
  virtual std::ostream& stream() = 0;
  std::mutex mutex_;
};
using sink_ptr = std::shared_ptr<sink>;

class ostream_sink_mt : public sink {
 public:
  explicit ostream_sink_mt(std::ostream& stream, bool = false) : stream_(stream) {}

 private:
  std::ostream& stream() override { return stream_; }
  std::ostream& stream_;
};

struct stderr_sink_mt : ostream_sink_mt {
  stderr_sink_mt() : ostream_sink_mt(std::cerr) {}
};

class basic_file_sink_mt : public sink {
 public:
  explicit basic_file_sink_mt(const std::string& path, bool truncate = false)
      : file_(path, truncate ? std::ios::trunc : std::ios::app) {
    if (!file_) throw std::runtime_error("cannot open the log " + path);
  }

 private:
  std::ostream& stream() override { return file_; }
  std::ofstream file_;
};

class logger {
 public:
  logger(std::string, std::vector<sink_ptr> sinks) : sinks_(std::move(sinks)) {}
  logger(std::string, std::ostream& stream) : sinks_{std::make_shared<ostream_sink_mt>(stream)} {}
  logger(std::string, std::string path) : sinks_{std::make_shared<basic_file_sink_mt>(path, true)} {}

  std::vector<sink_ptr>& sinks() { return sinks_; }
  level_enum level() const { return level_; }
  void set_level(level_enum level) { level_ = level; }
  bool should_log(level_enum level) const { return level >= level_; }
  void set_pattern(std::string pattern) { pattern_ = std::move(pattern); }
  // Each line is flushed as it is written.
  void flush() {}
  void flush_on(level_enum) {}

  template <class... Values> void log(level_enum level, std::string text, const Values&... values) {
    if (!should_log(level)) return;
    if constexpr (sizeof...(values) > 0) {
      std::string format = text;
      text.resize(std::snprintf(nullptr, 0, format.c_str(), printable(values)...));
      std::snprintf(text.data(), text.size() + 1, format.c_str(), printable(values)...);
    }
    for (const sink_ptr& sink : sinks_) sink->write(line(level, text));
  }
#define __ANYCHIP_LOG_AT(name) \
  template <class... Values> void name(std::string text, const Values&... values) { log(level_enum::name, text, values...); }
  __ANYCHIP_LOG_AT(trace) __ANYCHIP_LOG_AT(debug) __ANYCHIP_LOG_AT(info)
  __ANYCHIP_LOG_AT(warn) __ANYCHIP_LOG_AT(error) __ANYCHIP_LOG_AT(critical)

 private:
  template <class T> static const T& printable(const T& value) { return value; }
  static const char* printable(const std::string& text) { return text.c_str(); }

  // Fills in the pattern: %v is the text, %l the level, %t the thread and %f microseconds. The rest is strftime's.
  std::string line(level_enum level, const std::string& text) const {
    static const char* const levels[] = {"trace", "debug", "info", "warning", "error", "critical", "off"};
    auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
    std::time_t seconds = now / 1000000;
    std::tm local;
    localtime_r(&seconds, &local);
    std::ostringstream out;
    for (const char* at = pattern_.c_str(); *at; at++) {
      char* end;
      long width = *at == '%' ? std::strtol(at + 1, &end, 10) : 0;
      if (*at != '%' || !*end) {
        out << *at;
        continue;
      }
      out << (width < 0 ? std::left : std::right) << std::setfill(' ') << std::setw(std::abs(width));
      const char field[] = {'%', *(at = end), 0};
      switch (*at) {
        case 'v': out << text; break;
        case 'l': out << levels[int(level)]; break;
        case 't': out << gettid(); break;
        case 'f': out << std::setfill('0') << std::setw(6) << now % 1000000; break;
        default: out << std::put_time(&local, field);
      }
    }
    return out.str();
  }

  std::vector<sink_ptr> sinks_;
  level_enum level_ = level_enum::info;
  std::string pattern_ = "%v";
};

}  // namespace rapids_logger
