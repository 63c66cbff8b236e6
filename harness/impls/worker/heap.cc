// Preloaded into a worker, this takes over from malloc while a call is being watched.
//
// Each block lies in a slot of its own, between two zones of a known byte, and all bookkeeping is
// elsewhere. So a stray write is seen in the call that makes it, and damages nothing. Stray reads,
// and reads of what was never written, give the same bytes in every run.

#include <dlfcn.h>
#include <pthread.h>
#include <sys/mman.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#define EXPORT extern "C" __attribute__((visibility("default")))

extern "C" {
void* __libc_malloc(size_t);
void* __libc_calloc(size_t, size_t);
void* __libc_realloc(void*, size_t);
void* __libc_memalign(size_t, size_t);
void __libc_free(void*);
}

namespace {

// heap.py reads these flags.
enum Damage { kPastTheEnd = 1, kBeforeTheStart = 2, kBeyondTheZone = 4 };

constexpr int kLeastShift = 8, kShelves = 18, kShelfShift = 28;  // slots of 256 bytes to 32 MiB
constexpr size_t kWidestZone = 1 << 16, kMostRecent = 1 << 16;
constexpr size_t kPlainZone = 64, kTensorZone = 2048, kPlainAlignment = 16;

struct Block {
  uint32_t size, offset, next_free, call;
  bool is_live;
};

// Slots of one size. They are numbered from 1, so that 0 can end the list of free ones.
struct Shelf {
  Block blocks[(1 << (kShelfShift - kLeastShift)) + 1];
  uint32_t used, first_free;
};

char* arena;
Shelf* shelves;
pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
bool watches_tensors, watches_all;
unsigned char zone_byte, fresh_byte;
uint32_t call;
int damage;
char* recent[kMostRecent];
size_t recent_count;

void lock() { pthread_mutex_lock(&mutex); }
void unlock() { pthread_mutex_unlock(&mutex); }
size_t least(size_t a, size_t b) { return a < b ? a : b; }

bool is_ours(const void* pointer) {
  return arena && uintptr_t(pointer) - uintptr_t(arena) < size_t(kShelves) << kShelfShift;
}

struct Slot {
  Shelf& shelf;
  int shift;
  uint32_t number;

  static Slot on(int shelf, uint32_t number) { return {shelves[shelf], shelf + kLeastShift, number}; }

  static Slot around(const void* pointer) {
    size_t place = static_cast<const char*>(pointer) - arena;
    int shelf = place >> kShelfShift;
    return on(shelf, (place % (size_t(1) << kShelfShift) >> (shelf + kLeastShift)) + 1);
  }

  Block& block() const { return shelf.blocks[number]; }
  char* start() const {
    return arena + (size_t(shift - kLeastShift) << kShelfShift) + (size_t(number - 1) << shift);
  }
  char* data() const { return start() + block().offset; }
  char* end() const { return data() + block().size; }
  size_t rear_zone() const { return least(start() + (size_t(1) << shift) - end(), kWidestZone); }
};

bool is_intact(const char* zone, size_t size) {
  return static_cast<unsigned char>(*zone) == zone_byte && !memcmp(zone, zone + 1, size - 1);
}

void inspect(const Slot& slot) {
  if (!watches_tensors || slot.block().call != call) return;
  size_t rear = slot.rear_zone();
  if (!is_intact(slot.end(), rear)) damage |= kPastTheEnd;
  if (!is_intact(slot.start(), slot.block().offset)) damage |= kBeforeTheStart;
  if (!is_intact(slot.start(), 16) || !is_intact(slot.end() + rear - 16, 16)) damage |= kBeyondTheZone;
}

// Null if the block is too large, or its shelf is full.
void* allocate(size_t size, size_t alignment, size_t narrowest_zone) {
  size_t zone = size < narrowest_zone ? narrowest_zone : least(size, kWidestZone);
  if (size >> kShelfShift || alignment > kWidestZone) return nullptr;
  size_t offset = (zone + alignment - 1) / alignment * alignment;
  int shelf = 0;
  while ((size_t(1) << (shelf + kLeastShift)) < offset + size + zone) ++shelf;
  if (shelf >= kShelves) return nullptr;

  lock();
  Shelf& own = shelves[shelf];
  uint32_t number = own.first_free;
  if (number) {
    own.first_free = own.blocks[number].next_free;
  } else if (own.used < 1u << (kShelfShift - kLeastShift - shelf)) {
    number = ++own.used;
  }
  char* data = nullptr;
  if (number) {
    Slot slot = Slot::on(shelf, number);
    bool is_listed = slot.block().call == call;
    slot.block() = {uint32_t(size), uint32_t(offset), 0, call, true};
    data = slot.data();
    memset(slot.start(), zone_byte, offset);
    memset(data, fresh_byte, size);
    memset(slot.end(), zone_byte, slot.rear_zone());
    if (!is_listed && recent_count < kMostRecent) recent[recent_count++] = data;
  }
  unlock();
  return data;
}

void* allocate_aligned(size_t alignment, size_t size) {
  alignment = alignment < kPlainAlignment ? kPlainAlignment : alignment;
  void* block = watches_tensors ? allocate(size, alignment, kTensorZone) : nullptr;
  return block ? block : __libc_memalign(alignment, size);
}

void* reserve(size_t size) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, flags, -1, 0);
  return memory == MAP_FAILED ? nullptr : memory;
}

bool set_up() {
  // With a margin at each end, and aligned as strictly as any block may have to be.
  char* memory = static_cast<char*>(reserve(size_t(kShelves + 2) << kShelfShift));
  shelves = static_cast<Shelf*>(reserve(kShelves * sizeof(Shelf)));
  if (!memory || !shelves) return false;
  arena = memory + (size_t(1) << kShelfShift) - uintptr_t(memory) % kWidestZone;
  return !pthread_atfork(lock, unlock, unlock);
}

}  // namespace

// Frameworks align their tensors. Unless `all` is set, other blocks are left to malloc.
EXPORT void opgate_watch_heap(int all, int zone, int fresh) {
  static const bool is_ready = set_up();
  lock();
  zone_byte = zone, fresh_byte = fresh;
  ++call, damage = 0, recent_count = 0;
  watches_tensors = is_ready, watches_all = is_ready && all;
  unlock();
}

// Ends the watch.
EXPORT int opgate_heap_damage() {
  lock();
  for (size_t at = 0; at < recent_count; ++at) {
    Slot slot = Slot::around(recent[at]);
    if (slot.block().is_live) inspect(slot);
  }
  watches_tensors = watches_all = false;
  unlock();
  return damage;
}

EXPORT void* malloc(size_t size) noexcept {
  void* block = watches_all ? allocate(size, kPlainAlignment, kPlainZone) : nullptr;
  return block ? block : __libc_malloc(size);
}

EXPORT void* calloc(size_t count, size_t each) noexcept {
  size_t size;
  bool fits = watches_all && !__builtin_mul_overflow(count, each, &size);
  void* block = fits ? allocate(size, kPlainAlignment, kPlainZone) : nullptr;
  return block ? memset(block, 0, size) : __libc_calloc(count, each);
}

EXPORT void free(void* pointer) noexcept {
  if (!is_ours(pointer)) return __libc_free(pointer);
  lock();
  Slot slot = Slot::around(pointer);
  if (!slot.block().is_live || pointer != slot.data()) {
    fputs("free(): this is no live block\n", stderr);
    abort();
  }
  inspect(slot);
  slot.block().is_live = false;
  slot.block().next_free = slot.shelf.first_free;
  slot.shelf.first_free = slot.number;
  unlock();
}

EXPORT void* realloc(void* pointer, size_t size) noexcept {
  if (!pointer) return malloc(size);
  if (!is_ours(pointer)) return __libc_realloc(pointer, size);
  void* moved = __libc_malloc(size);  // where a block that keeps growing can do so in place
  if (moved) {
    memcpy(moved, pointer, least(size, Slot::around(pointer).block().size));
    free(pointer);
  }
  return moved;
}

EXPORT int posix_memalign(void** block, size_t alignment, size_t size) noexcept {
  if (alignment < sizeof(void*) || alignment & (alignment - 1)) return EINVAL;
  return (*block = allocate_aligned(alignment, size)) ? 0 : ENOMEM;
}

EXPORT void* aligned_alloc(size_t alignment, size_t size) noexcept {
  return allocate_aligned(alignment, size);
}

EXPORT size_t malloc_usable_size(void* pointer) noexcept {
  if (is_ours(pointer)) return Slot::around(pointer).block().size;
  static auto plain = reinterpret_cast<size_t (*)(void*)>(dlsym(RTLD_NEXT, "malloc_usable_size"));
  return plain(pointer);
}
