// Runs each test on the engine's own allocator, and checks that it gets all its memory back.
//
//   engine FOLDER    which has graph.gambol with its bank, and hero.gambol

#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <time.h>

#include "support.h"

GambolProgram *program;
GambolInstance *hero;

static const char *folder;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static long counted[2];
enum { BLOCKS, BYTES };

static long count(int what, long more) {
    pthread_mutex_lock(&lock);
    long sum = counted[what] += more;
    pthread_mutex_unlock(&lock);
    return sum;
}

long allocations(void) { return count(BLOCKS, 0); }

static void *allocate(void *user, size_t size, size_t alignment) {
    void *block = NULL;
    CHECK(user == counted && size > 0);
    CHECK(posix_memalign(&block, alignment < sizeof block ? sizeof block : alignment, size) == 0);
    count(BLOCKS, 1);
    count(BYTES, (long)size);
    return block;
}

static void release(void *user, void *block, size_t size, size_t alignment) {
    CHECK(user == counted && (uintptr_t)block % alignment == 0);
    count(BYTES, -(long)size);
    free(block);
}

static const GambolAllocator ALLOCATOR = {allocate, release, counted};

void check(bool holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s\nthe last error: %s\n", file, line, text, gambol_last_error());
    exit(1);
}

Bytes read_file(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    CHECK(file && fseek(file, 0, SEEK_END) == 0);
    Bytes bytes = {NULL, (size_t)ftell(file)};
    rewind(file);
    bytes.data = malloc(bytes.length);
    CHECK(fread(bytes.data, 1, bytes.length, file) == bytes.length);
    fclose(file);
    return bytes;
}

GambolProgram *load(const char *name) {
    Bytes pack = read_file(name);
    GambolProgram *loaded;
    OK(gambol_program_load(pack.data, pack.length, &loaded));
    free(pack.data);
    return loaded;
}

GambolInstance *spawn(const GambolProgram *of) {
    GambolInstance *instance;
    OK(gambol_instance_new(of, 0, &instance));
    return instance;
}

uint32_t find(GambolKind kind, const char *name) {
    uint32_t index;
    OK(gambol_find(program, kind, name, &index));
    return index;
}

GambolAnswer request(GambolInstance *instance, const char *name) {
    GambolAnswer answer;
    OK(gambol_request(instance, find(GAMBOL_KIND_REQUEST, name), GAMBOL_NONE, 0, &answer));
    return answer;
}

uint32_t state_of(const GambolInstance *instance) {
    GambolPlayback playback;
    OK(gambol_current(instance, 0, &playback, sizeof playback));
    return playback.state;
}

Model model_of(const GambolInstance *instance) {
    Model model;
    OK(gambol_model_pose(instance, model.joint, JOINTS));
    return model;
}

Model play(GambolInstance *instance, int updates) {
    while (updates-- > 0) {
        OK(gambol_update(instance, DT));
        OK(gambol_evaluate(instance, GAMBOL_OUTPUT_PALETTE));
    }
    return model_of(instance);
}

static void memory_goes_back_where_it_came_from(void) {
    const GambolAllocator half = {allocate, NULL, NULL};
    FAILS(NULL, gambol_set_allocator(&half));
    long before = allocations(), held = count(BYTES, 0);
    CHECK(held > 0);
    OK(gambol_set_allocator(NULL));
    GambolInstance *other = spawn(program);
    CHECK(allocations() == before);
    gambol_instance_free(hero);
    CHECK(count(BYTES, 0) < held);
    OK(gambol_set_allocator(&ALLOCATOR));
    hero = other;
}

static void run(const char *name, void (*test)(void)) {
    program = load("graph.gambol");
    hero = spawn(program);
    test();
    gambol_instance_free(hero);
    gambol_program_free(program);
    // A link's thread ends in its own time.
    const struct timespec pause = {0, 10000000};
    for (int tries = 0; tries < 6000 && count(BYTES, 0) != 0; tries++) nanosleep(&pause, NULL);
    CHECK(count(BYTES, 0) == 0);
    printf("ok %s\n", name);
}

#define RUN(test) run(#test, test)

int main(int argc, char **argv) {
    CHECK(argc == 2 && gambol_api_version() == GAMBOL_API_VERSION);
    folder = argv[1];
    OK(gambol_set_allocator(&ALLOCATOR));
    RUN(memory_goes_back_where_it_came_from);
    RUN(the_rest_pose_and_inverse_binds_undo_each_other);
    RUN(a_palette_alone_is_the_same_palette);
    RUN(a_joint_set_gives_its_joints_and_rests_the_others);
    RUN(a_hook_moves_joints);
    RUN(a_leaf_gives_a_pose);
    RUN(an_external_pose_may_be_local);
    RUN(a_sweep_ends_where_the_socket_is);
    RUN(a_body_has_its_own_size_in_any_batch);
    RUN(a_bank_changes_the_pose);
    RUN(a_mixer_plays_as_the_graph_does);
    RUN(a_mixer_blends_and_fades);
    RUN(parameters_and_montages_describe_themselves);
    RUN(root_motion_left_counts_down);
    RUN(a_copy_plays_on_alike);
    RUN(a_match_explains_itself);
    RUN(the_recorder_logs_and_rewinds);
    RUN(a_recording_replays);
    RUN(the_link_reports_and_takes_edits);
    RUN(nulls_are_reported);
    RUN(a_frame_allocates_nothing);
    return 0;
}
