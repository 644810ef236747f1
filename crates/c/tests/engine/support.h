// What the tests in this folder share. `.ci/c` builds and runs them.

#ifndef SUPPORT_H
#define SUPPORT_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gambol.h"

#define JOINTS 25
#define DT (1.0f / 60.0f)

#define CHECK(holds) check(holds, #holds, __FILE__, __LINE__)
#define OK(call) CHECK((call) == GAMBOL_OK)
#define FAILS(error, call) CHECK((call) == GAMBOL_ERROR_##error)
#define NEAR(a, b) CHECK(fabs((double)(a) - (double)(b)) < 2e-3)
#define SAME(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0)

typedef struct {
    void *data;
    size_t length;
} Bytes;

typedef struct {
    GambolMatrix joint[JOINTS];
} Model;

// Of graph.scm. Each test has its own, and a new instance of it.
extern GambolProgram *program;
extern GambolInstance *hero;

// How often the library has asked for memory.
long allocations(void);

void check(bool holds, const char *text, const char *file, int line);
// A file in the folder of the packs. Free its `data`.
Bytes read_file(const char *name);
GambolProgram *load(const char *name);
GambolInstance *spawn(const GambolProgram *of);
uint32_t find(GambolKind kind, const char *name);
GambolAnswer request(GambolInstance *instance, const char *name);
uint32_t state_of(const GambolInstance *instance);
Model model_of(const GambolInstance *instance);
// Updates and evaluates so many times.
Model play(GambolInstance *instance, int updates);

void the_rest_pose_and_inverse_binds_undo_each_other(void);
void a_palette_alone_is_the_same_palette(void);
void a_joint_set_gives_its_joints_and_rests_the_others(void);
void a_hook_moves_joints(void);
void a_leaf_gives_a_pose(void);
void an_external_pose_may_be_local(void);
void a_sweep_ends_where_the_socket_is(void);
void a_body_has_its_own_size_in_any_batch(void);
void a_bank_changes_the_pose(void);
void a_mixer_plays_as_the_graph_does(void);
void a_mixer_blends_and_fades(void);
void parameters_and_montages_describe_themselves(void);
void root_motion_left_counts_down(void);
void a_copy_plays_on_alike(void);
void a_match_explains_itself(void);
void the_recorder_logs_and_rewinds(void);
void a_recording_replays(void);
void the_link_reports_and_takes_edits(void);
void nulls_are_reported(void);
void a_frame_allocates_nothing(void);

#endif
