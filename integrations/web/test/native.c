// Replays a recording natively, and writes out what session.js keeps of it.
//
//   native FILE

#include <stdio.h>
#include <stdlib.h>

#include "gambol.h"

static char bytes[1 << 24];

static void ok(GambolStatus status) {
    if (status == GAMBOL_OK) return;
    fprintf(stderr, "%s\n", gambol_last_error());
    exit(1);
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 1;
    GambolInstance *hero;
    GambolReplay *replay;
    GambolProgram *program;
    GambolProgress progress;
    uint32_t joints;
    ok(gambol_replay_new(bytes, fread(bytes, 1, sizeof bytes, file), NULL, &hero, &replay));
    ok(gambol_instance_program(hero, &program));
    ok(gambol_count(program, GAMBOL_KIND_JOINT, &joints));

    while (ok(gambol_replay_step(replay, hero, &progress)), progress == GAMBOL_REPLAY_UPDATED) {
        GambolResults results;
        const GambolMatrix *model;
        ok(gambol_results(hero, &results, sizeof results));
        fwrite(results.root_translation, sizeof(float), 3, stdout);
        fwrite(results.root_rotation, sizeof(float), 4, stdout);
        for (uint32_t nth = 0; nth < results.event_count; nth++) {
            GambolEvent event;
            ok(gambol_event(hero, nth, &event, sizeof event));
            fwrite(&event.at, sizeof event.at, 1, stdout);
        }
        ok(gambol_evaluate(hero, GAMBOL_OUTPUT_PALETTE));
        ok(gambol_model_view(hero, &model));
        fwrite(model, sizeof *model, joints, stdout);
    }
    size_t length;
    ok(gambol_save(hero, bytes, sizeof bytes, &length));
    fwrite(bytes, 1, length, stdout);
    return progress != GAMBOL_REPLAY_ENDED;
}
