// Plays the demo character: it runs, rolls, and is rolled back as netcode would.
//
//   gambol build assets/hero.scm -o hero.gambol && ./play hero.gambol

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gambol.h"

#define MAX_JOINTS 64

#define TRY(call)                                                    \
    do {                                                             \
        if ((call) != GAMBOL_OK) {                                   \
            fprintf(stderr, "%s: %s\n", #call, gambol_last_error()); \
            exit(1);                                                 \
        }                                                            \
    } while (0)

static GambolProgram *load(const char *path) {
    FILE *file = fopen(path, "rb");
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void *bytes = length >= 0 ? malloc((size_t)length + 1) : NULL;
    if (!bytes) {
        perror(path);
        exit(1);
    }
    rewind(file);
    size_t read = fread(bytes, 1, (size_t)length, file);
    GambolProgram *program;
    TRY(gambol_program_load(bytes, read, &program));
    free(bytes);
    fclose(file);
    return program;
}

// Any other program refuses a handle, where it might take an index for one of its own.
static uint32_t handle(const GambolProgram *program, GambolKind kind, const char *name) {
    uint32_t index, found;
    TRY(gambol_find(program, kind, name, &index));
    TRY(gambol_handle(program, kind, index, &found));
    return found;
}

// Plays some frames, prints what happens, and leaves the last one's skinning palette.
static void play(const GambolProgram *program, GambolInstance *hero, int frames,
                 GambolMatrix *palette) {
    float forward = 0;
    for (int frame = 0; frame < frames; frame++) {
        GambolResults results;
        TRY(gambol_update(hero, 1.0f / 60));
        TRY(gambol_results(hero, &results, sizeof results));
        forward += results.root_translation[2];

        for (uint32_t i = 0; i < results.notice_count; i++) {
            GambolNotice notice;
            const char *state;
            TRY(gambol_notice(hero, i, &notice, sizeof notice));
            if (notice.what != GAMBOL_NOTICE_TRANSITION) continue;
            TRY(gambol_name(program, GAMBOL_KIND_STATE, notice.to, &state));
            printf("  to %s\n", state);
        }
        for (uint32_t i = 0; i < results.event_count; i++) {
            static const char *const edges[] = {"", " begins", " ends"};
            GambolEvent event;
            TRY(gambol_event(hero, i, &event, sizeof event));
            printf("  %s %s%s\n", event.name, event.arg, edges[event.edge]);
        }

        TRY(gambol_evaluate(hero, GAMBOL_OUTPUT_PALETTE));
        TRY(gambol_palette(hero, 0, palette, MAX_JOINTS));
    }
    printf("  root motion: %.2f m\n", forward);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s PACK\n", argv[0]);
        return 2;
    }
    GambolProgram *program = load(argv[1]);
    GambolInstance *hero;
    uint32_t speed = handle(program, GAMBOL_KIND_PARAM, "speed");
    uint32_t roll = handle(program, GAMBOL_KIND_REQUEST, "roll");
    TRY(gambol_instance_new(program, 0, &hero));
    static GambolMatrix first[MAX_JOINTS], again[MAX_JOINTS];

    puts("running");
    TRY(gambol_set_float(hero, speed, 4));
    play(program, hero, 60, first);

    size_t length;
    TRY(gambol_save(hero, NULL, 0, &length));
    void *snapshot = malloc(length);
    TRY(gambol_save(hero, snapshot, length, &length));

    puts("rolling");
    TRY(gambol_request(hero, roll, GAMBOL_NONE, 0, NULL));
    play(program, hero, 75, first);

    puts("rolling again, from the snapshot");
    TRY(gambol_restore(hero, snapshot, length));
    TRY(gambol_request(hero, roll, GAMBOL_NONE, 0, NULL));
    play(program, hero, 75, again);

    bool same = memcmp(first, again, sizeof first) == 0;
    puts(same ? "the same bits" : "other bits");
    free(snapshot);
    gambol_instance_free(hero);
    gambol_program_free(program);
    return same ? 0 : 1;
}
