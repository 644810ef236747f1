// Playing clips without the graph.

#include "support.h"

void a_mixer_plays_as_the_graph_does(void) {
    GambolMixer *mixer;
    GambolMotion moved;
    GambolResults results;
    GambolInstance *puppet = spawn(program);
    GambolTrack roll = {0, find(GAMBOL_KIND_CLIP, "roll"), 1, 1, false};
    OK(gambol_mixer_new(program, &mixer));
    OK(gambol_mixer_fade_to(mixer, &roll, 1, 0));
    OK(gambol_mixer_update(mixer, 0.5f, &moved));
    OK(gambol_mixer_evaluate(mixer, puppet, GAMBOL_OUTPUT_MODEL));

    request(hero, "roll");
    OK(gambol_update(hero, 0.5f));
    OK(gambol_evaluate(hero, GAMBOL_OUTPUT_MODEL));
    OK(gambol_results(hero, &results, sizeof results));
    CHECK(moved.translation[2] > 0.5f);
    NEAR(moved.translation[2], results.root_translation[2]);
    Model mixed = model_of(puppet), played = model_of(hero);
    for (int joint = 0; joint < JOINTS; joint++) {
        NEAR(mixed.joint[joint].m[13], played.joint[joint].m[13]);
    }

    bool finished;
    OK(gambol_mixer_is_finished(mixer, &finished));
    CHECK(!finished);
    OK(gambol_mixer_update(mixer, 5, NULL));
    OK(gambol_mixer_is_finished(mixer, &finished));
    CHECK(finished);

    GambolProgram *other = load("hero.gambol");
    GambolInstance *stranger = spawn(other);
    FAILS(VALUE, gambol_mixer_evaluate(mixer, stranger, GAMBOL_OUTPUT_MODEL));
    gambol_mixer_free(mixer);

    // The demo character smiles as it waves.
    uint32_t smile;
    float value;
    GambolTrack wave = {0.8, 0, 1, 0, false};
    OK(gambol_find(other, GAMBOL_KIND_CLIP, "wave", &wave.clip));
    OK(gambol_find(other, GAMBOL_KIND_CURVE, "smile", &smile));
    OK(gambol_mixer_new(other, &mixer));
    OK(gambol_mixer_fade_to(mixer, &wave, 1, 0));
    OK(gambol_mixer_update(mixer, DT, NULL));
    OK(gambol_mixer_curve(mixer, smile, &value));
    CHECK(value > 0.3f);
    gambol_mixer_free(mixer);
    gambol_instance_free(stranger);
    gambol_instance_free(puppet);
    gambol_program_free(other);
}

static float weight_of(const GambolMixer *mixer, const char *clip) {
    float weight;
    OK(gambol_mixer_weight(mixer, find(GAMBOL_KIND_CLIP, clip), &weight));
    return weight;
}

void a_mixer_blends_and_fades(void) {
    GambolMixer *mixer, *saved;
    GambolTrack gaits[2] = {{0, find(GAMBOL_KIND_CLIP, "walk"), 3, 1, true},
                            {0, find(GAMBOL_KIND_CLIP, "run"), 1, 1, true}};
    GambolTrack idle = {0, find(GAMBOL_KIND_CLIP, "idle"), NAN, 1, true}, walk, run;
    OK(gambol_mixer_new(program, &mixer));
    OK(gambol_mixer_new(program, &saved));
    OK(gambol_mixer_fade_to(mixer, gaits, 2, 0));
    FAILS(VALUE, gambol_mixer_fade_to(mixer, &idle, 1, 0));
    FAILS(VALUE, gambol_mixer_fade_to(mixer, gaits, 2, -1));
    FAILS(VALUE, gambol_mixer_update(mixer, NAN, NULL));
    FAILS(INDEX, gambol_mixer_track(mixer, 2, &walk));
    NEAR(weight_of(mixer, "walk"), 0.75);

    OK(gambol_mixer_match_cycles(mixer, 1));
    OK(gambol_mixer_update(mixer, 0.1f, NULL));
    OK(gambol_mixer_track(mixer, 0, &walk));
    OK(gambol_mixer_track(mixer, 1, &run));
    NEAR(walk.time / run.time, 28.0 / 20.0);
    walk.weight = 1;
    OK(gambol_mixer_set_track(mixer, 0, &walk));
    OK(gambol_mixer_copy(saved, mixer));

    idle.weight = 1;
    OK(gambol_mixer_fade_to(mixer, &idle, 1, 0.2f));
    OK(gambol_mixer_update(mixer, 0.1f, NULL));
    NEAR(weight_of(mixer, "walk"), 0.25);
    NEAR(weight_of(mixer, "idle"), 0.5);
    NEAR(weight_of(saved, "walk"), 0.5);
    gambol_mixer_free(mixer);
    gambol_mixer_free(saved);
}
