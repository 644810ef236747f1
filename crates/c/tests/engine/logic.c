// What a character tells of itself, and going back in time.

#include "support.h"

void parameters_and_montages_describe_themselves(void) {
    uint32_t mood = find(GAMBOL_KIND_PARAM, "mood"), count, montage;
    const char *name;
    float range[2];
    OK(gambol_member_count(program, mood, &count));
    OK(gambol_member_name(program, mood, 1, &name));
    CHECK(count == 2 && strcmp(name, "wary") == 0);
    FAILS(INDEX, gambol_member_name(program, mood, 2, &name));
    OK(gambol_param_range(program, find(GAMBOL_KIND_PARAM, "speed"), range));
    CHECK(range[0] == 0 && range[1] == 4);
    OK(gambol_section_montage(program, 0, &montage));
    CHECK(montage == find(GAMBOL_KIND_MONTAGE, "combo"));

    GambolAnswer answer;
    OK(gambol_montage_request(hero, montage, GAMBOL_NONE, &answer));
    CHECK(answer == GAMBOL_TAKEN);
    request(hero, "roll");
    OK(gambol_montage_request(hero, montage, GAMBOL_NONE, &answer));
    CHECK(answer == GAMBOL_REFUSED_BLOCKED);
}

void root_motion_left_counts_down(void) {
    uint32_t roll = find(GAMBOL_KIND_STATE, "roll");
    GambolMotion left;
    GambolPlacement placement;
    bool playing;
    OK(gambol_root_motion_left(hero, roll, &left, &playing));
    CHECK(!playing && left.translation[2] == 0 && left.rotation[3] == 1);
    request(hero, "roll");
    play(hero, 30);
    OK(gambol_root_motion_left(hero, roll, &left, &playing));
    OK(gambol_placement(hero, &placement, sizeof placement));
    CHECK(playing && left.translation[2] > 0.1f && placement.position[2] > 0.1f);
    NEAR(left.translation[2] + placement.position[2], 2.5);

    GambolPlaying shown[4];
    size_t count;
    double time;
    OK(gambol_time(hero, &time));
    NEAR(time, 0.5);
    OK(gambol_playing_clips(hero, shown, 4, &count));
    CHECK(count == 1 && shown[0].clip == find(GAMBOL_KIND_CLIP, "roll") && shown[0].weight == 1);
    NEAR(shown[0].time, 0.5);
    OK(gambol_playing_states(hero, shown, 4, &count));
    CHECK(count >= 2 && shown[0].state == roll && shown[1].layer == 1);
}

void a_copy_plays_on_alike(void) {
    GambolInstance *saved = spawn(program);
    request(hero, "roll");
    play(hero, 10);
    OK(gambol_copy(saved, hero));
    Model first = play(hero, 70);
    OK(gambol_copy(hero, saved));
    OK(gambol_copy(hero, hero));
    FAILS(NULL, gambol_copy(hero, NULL));
    FAILS(NOT_READY, gambol_evaluate(hero, GAMBOL_OUTPUT_MODEL));
    Model second = play(hero, 70);
    CHECK(SAME(first, second));
    gambol_instance_free(saved);
}

static float cost(const GambolCandidate *candidate) {
    float sum = 0;
    for (int feature = 0; feature < 6; feature++) sum += candidate->costs[feature];
    return sum;
}

void a_match_explains_itself(void) {
    uint32_t searches;
    GambolSearch search;
    OK(gambol_search_count(hero, &searches));
    CHECK(searches == 0);
    FAILS(INDEX, gambol_search(hero, 0, &search, sizeof search));
    request(hero, "wander");
    play(hero, 1);
    OK(gambol_search(hero, 0, &search, sizeof search));
    CHECK(search.outcome == GAMBOL_SEARCH_ENTERED && search.left.clip == GAMBOL_NONE);
    play(hero, 120);
    OK(gambol_search(hero, 0, &search, sizeof search));
    CHECK(search.state == find(GAMBOL_KIND_STATE, "wander") && search.weight == 1);
    CHECK(search.chosen.clip == find(GAMBOL_KIND_CLIP, "walk"));

    GambolCandidate others[4];
    GambolPoint path[128];
    size_t count;
    OK(gambol_search_runners_up(hero, 0, others, 4, &count));
    CHECK(count == 1 && others[0].clip == find(GAMBOL_KIND_CLIP, "run"));
    CHECK(cost(&others[0]) > cost(&search.chosen));
    for (int wanted = 0; wanted < 2; wanted++) {
        OK(gambol_search_path(hero, 0, wanted, path, 128, &count));
        CHECK(count > 3 && path[count - 1].position[2] > 0.5f);
    }
}

// The first entry of a kind, from `from` on.
static uint32_t logged(GambolLogged what, uint32_t from, GambolEntry *entry) {
    for (;; from++) {
        OK(gambol_entry(hero, from, entry, sizeof *entry));
        if (entry->what == what) return from;
    }
}

void the_recorder_logs_and_rewinds(void) {
    GambolRecorded held;
    FAILS(NOT_READY, gambol_recorded(hero, &held, sizeof held));
    FAILS(VALUE, gambol_record(hero, GAMBOL_NONE));
    OK(gambol_record(hero, 100));
    play(hero, 5);
    request(hero, "roll");
    request(hero, "attack");
    Model then = play(hero, 35), now = play(hero, 50);
    OK(gambol_recorded(hero, &held, sizeof held));
    CHECK(held.first == 1 && held.end == 91 && held.position == 90 && held.restarts == 0);

    GambolEntry entry;
    GambolNotice notice;
    uint32_t at = logged(GAMBOL_ENTRY_REQUEST, 0, &entry);
    CHECK(entry.update == 6 && entry.answer == GAMBOL_TAKEN);
    at = logged(GAMBOL_ENTRY_REQUEST, at + 1, &entry);
    CHECK(entry.index == find(GAMBOL_KIND_REQUEST, "attack"));
    CHECK(entry.answer == GAMBOL_REFUSED_NO_SUCH_TRANSITION);
    FAILS(VALUE, gambol_entry_notice(hero, at, &notice, sizeof notice));
    do {
        at = logged(GAMBOL_ENTRY_NOTICE, at + 1, &entry);
        OK(gambol_entry_notice(hero, at, &notice, sizeof notice));
    } while (notice.what != GAMBOL_NOTICE_TRANSITION);
    CHECK(notice.to == find(GAMBOL_KIND_STATE, "roll") && notice.cause == GAMBOL_CAUSE_REQUEST);

    FAILS(INDEX, gambol_rewind(hero, 91));
    OK(gambol_rewind(hero, 40));
    Model back = model_of(hero);
    CHECK(SAME(back, then) && state_of(hero) == find(GAMBOL_KIND_STATE, "roll"));
    OK(gambol_rewind(hero, 90));
    back = model_of(hero);
    CHECK(SAME(back, now));

    GambolProgram *other = load("hero.gambol");
    OK(gambol_reload(hero, other));
    OK(gambol_copy(hero, hero));
    FAILS(NOT_READY, gambol_rewind(hero, 40));
    play(hero, 1);
    FAILS(INDEX, gambol_rewind(hero, 40));
    OK(gambol_rewind(hero, 91));
    gambol_program_free(other);
    OK(gambol_record(hero, 0));
    FAILS(NOT_READY, gambol_recorded(hero, &held, sizeof held));
}

void a_recording_replays(void) {
    OK(gambol_record(hero, 100));
    request(hero, "roll");
    Model end = play(hero, 40);
    for (int with_pack = 0; with_pack < 2; with_pack++) {
        Bytes file;
        OK(gambol_save_recording(hero, with_pack, NULL, 0, &file.length));
        file.data = malloc(file.length);
        OK(gambol_save_recording(hero, with_pack, file.data, file.length, &file.length));

        GambolReplay *replay;
        GambolInstance *ghost;
        GambolProgress progress;
        const GambolProgram *pack = with_pack ? NULL : program;
        FAILS(RECORDING, gambol_replay_new(file.data, file.length - 1, pack, &ghost, &replay));
        OK(gambol_replay_new(file.data, file.length, pack, &ghost, &replay));
        free(file.data);
        for (int update = 0; update < 40; update++) {
            OK(gambol_replay_step(replay, ghost, &progress));
            CHECK(progress == GAMBOL_REPLAY_UPDATED);
            OK(gambol_evaluate(ghost, GAMBOL_OUTPUT_MODEL));
        }
        Model replayed = model_of(ghost);
        OK(gambol_replay_step(replay, ghost, &progress));
        CHECK(progress == GAMBOL_REPLAY_ENDED && SAME(replayed, end));
        play(ghost, 1);
        OK(gambol_replay_step(replay, ghost, &progress));
        CHECK(progress == GAMBOL_REPLAY_DRIFTED);
        gambol_replay_free(replay);
        gambol_instance_free(ghost);
    }
}

static void still(void *user, float progress, GambolTransform *pose, size_t count) {
    (void)progress, (void)pose, (void)count;
    ++*(int *)user;
}

void a_frame_allocates_nothing(void) {
    GambolInstance *saved = spawn(program), *puppet = spawn(program);
    GambolTrack walk = {0, find(GAMBOL_KIND_CLIP, "walk"), 1, 1, true};
    GambolMixer *mixer;
    GambolSweep *sweep;
    GambolMatrix path[9];
    GambolResults results;
    GambolEvent event;
    int leaves = 0, events = 0;
    OK(gambol_set_leaf(hero, "bob", still, &leaves));
    OK(gambol_mixer_new(program, &mixer));
    OK(gambol_mixer_evaluate(mixer, puppet, GAMBOL_OUTPUT_PALETTE));
    OK(gambol_sweep_new(hero, 0, &sweep));
    OK(gambol_record(hero, 60));
    play(hero, 1);

    long before = allocations();
    const char *requests[] = {"roll", "bob", "attack", "wander"};
    for (int frame = 0; frame < 400; frame++) {
        if (frame % 100 == 0) CHECK(request(hero, requests[frame / 100]) == GAMBOL_TAKEN);
        OK(gambol_set_float(hero, 0, (float)frame / 100));
        OK(gambol_sweep_mark(sweep, hero));
        play(hero, 1);
        OK(gambol_sweep_path(sweep, hero, path, 9));
        OK(gambol_results(hero, &results, sizeof results));
        for (uint32_t nth = 0; nth < results.event_count; nth++, events++) {
            OK(gambol_event(hero, nth, &event, sizeof event));
        }
        OK(gambol_copy(saved, hero));
        OK(gambol_mixer_fade_to(mixer, &walk, 1, 0.1f));
        OK(gambol_mixer_update(mixer, DT, NULL));
        OK(gambol_mixer_evaluate(mixer, puppet, GAMBOL_OUTPUT_PALETTE));
    }
    CHECK(allocations() == before && leaves > 0 && events > 0);
    gambol_mixer_free(mixer);
    gambol_sweep_free(sweep);
    gambol_instance_free(saved);
    gambol_instance_free(puppet);
}
