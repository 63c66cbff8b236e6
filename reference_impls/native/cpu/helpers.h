// Threads that stay between calls: starting one costs as much as adding a million numbers.
#pragma once

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace opgate {

class Helpers {
 public:
  // Runs `work` here, and in up to `count` other threads that are free to join before it ends.
  static void share(int64_t count, const std::function<void()>& work) {
    // A forked process has none of its parent's threads. The old ones are never destroyed, since
    // they wait for work until the process ends.
    static std::atomic<Helpers*> current{nullptr};
    Helpers* helpers = current;
    if (!helpers || helpers->process_ != getpid()) current = helpers = new Helpers;
    const std::unique_lock<std::mutex> turn(helpers->in_use_, std::try_to_lock);
    turn ? helpers->run(count, work) : work();
  }

 private:
  const pid_t process_ = getpid();
  std::mutex in_use_, state_;
  std::condition_variable offered_;
  std::atomic<int64_t> places_{0}, working_{0};
  int64_t started_ = 0;
  const std::function<void()>* work_ = nullptr;
  std::exception_ptr error_;

  void run(int64_t count, const std::function<void()>& work) {
    for (; started_ < count; ++started_) std::thread([this] { serve(); }).detach();
    work_ = &work;
    offer(count);
    attempt();
    offer(0);
    while (working_) std::this_thread::yield();
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
  }

  void offer(int64_t places) {
    const std::lock_guard<std::mutex> lock(state_);
    places_ = places;
    if (places) offered_.notify_all();
  }

  void attempt() {
    try {
      (*work_)();
    } catch (...) {
      const std::lock_guard<std::mutex> lock(state_);
      error_ = std::current_exception();
    }
  }

  void serve() {
    using Clock = std::chrono::steady_clock;
    for (;;) {
      // Calls tend to come in runs, and waking a sleeping thread is slow too.
      const auto bedtime = Clock::now() + std::chrono::microseconds(200);
      while (!places_ && Clock::now() < bedtime) std::this_thread::yield();
      std::unique_lock<std::mutex> lock(state_, std::try_to_lock);
      if (!lock) continue;
      offered_.wait(lock, [this] { return places_ > 0; });
      --places_;
      ++working_;
      lock.unlock();
      attempt();
      --working_;
    }
  }
};

}  // namespace opgate
