// The skeleton, and all that goes into a pose.

#include "support.h"

void the_rest_pose_and_inverse_binds_undo_each_other(void) {
    GambolTransform rest[JOINTS], offset;
    GambolMatrix binds[JOINTS];
    const GambolMatrix *model;
    uint32_t joints[JOINTS], count, joint;
    FAILS(SIZE, gambol_rest_pose(program, rest, JOINTS - 1));
    OK(gambol_rest_pose(program, rest, JOINTS));
    OK(gambol_model_view(hero, &model));
    uint32_t hips = find(GAMBOL_KIND_JOINT, "hips");
    CHECK(rest[hips].translation[1] > 0.5f && rest[hips].scale[0] == 1);
    NEAR(model[hips].m[13], rest[hips].translation[1]);

    OK(gambol_skin_joint_count(program, 0, &count));
    OK(gambol_skin_joints(program, 0, joints, JOINTS));
    OK(gambol_inverse_binds(program, 0, binds, JOINTS));
    for (uint32_t nth = 0; nth < count; nth++) {
        const float *bind = binds[nth].m, *at = model[joints[nth]].m + 12;
        NEAR(bind[1] * at[0] + bind[5] * at[1] + bind[9] * at[2] + bind[13], 0);
    }
    OK(gambol_socket_offset(program, 0, &joint, &offset));
    CHECK(joint == find(GAMBOL_KIND_JOINT, "hand.r"));
    NEAR(offset.translation[1], 0.1);
}

void a_palette_alone_is_the_same_palette(void) {
    GambolMatrix whole[JOINTS];
    GambolTransform local[JOINTS];
    const GambolMatrix *alone;
    uint32_t count;
    OK(gambol_skin_joint_count(program, 0, &count));
    play(hero, 10);
    OK(gambol_palette(hero, 0, whole, JOINTS));
    GambolInstance *other = spawn(program);
    FAILS(NOT_READY, gambol_palette_view(other, 0, &alone));
    for (int nth = 0; nth < 10; nth++) OK(gambol_update(other, DT));
    OK(gambol_evaluate(other, GAMBOL_OUTPUT_PALETTE_ONLY));
    OK(gambol_palette_view(other, 0, &alone));
    CHECK((uintptr_t)alone % 16 == 0);
    for (uint32_t at = 0; at < 16 * count; at++) {
        NEAR(alone[at / 16].m[at % 16], whole[at / 16].m[at % 16]);
    }
    FAILS(NOT_READY, gambol_model_pose(other, whole, JOINTS));
    FAILS(NOT_READY, gambol_model_view(other, &alone));
    FAILS(NOT_READY, gambol_local_pose(other, local, JOINTS));
    gambol_instance_free(other);
}

void a_joint_set_gives_its_joints_and_rests_the_others(void) {
    uint32_t foot = find(GAMBOL_KIND_JOINT, "foot.l"), hand = find(GAMBOL_KIND_JOINT, "hand.r");
    uint32_t none = JOINTS;
    GambolJointSet *set;
    FAILS(INDEX, gambol_joint_set_new(program, &none, 1, GAMBOL_JOINTS_REDUCED, &set));
    FAILS(VALUE, gambol_joint_set_new(program, &foot, 1, 9, &set));
    OK(gambol_joint_set_new(program, &foot, 1, GAMBOL_JOINTS_REDUCED, &set));

    // Of a graph without steps, which would add their own joints.
    GambolProgram *plain = load("hero.gambol");
    GambolInstance *near = spawn(plain), *far = spawn(plain);
    FAILS(VALUE, gambol_set_joint_set(far, set));
    gambol_joint_set_free(set);
    OK(gambol_joint_set_new(plain, &foot, 1, GAMBOL_JOINTS_REDUCED, &set));
    OK(gambol_set_joint_set(far, set));
    gambol_joint_set_free(set);
    Model whole = play(near, 20), part = play(far, 20);
    CHECK(SAME(whole.joint[foot], part.joint[foot]) && !SAME(whole.joint[hand], part.joint[hand]));
    OK(gambol_set_joint_set(far, NULL));
    whole = play(near, 1), part = play(far, 1);
    CHECK(SAME(whole, part));
    gambol_instance_free(near);
    gambol_instance_free(far);
    gambol_program_free(plain);
}

static void lift(void *user, GambolPose *pose, float weight) {
    uint32_t hips = find(GAMBOL_KIND_JOINT, "hips");
    GambolTransform local;
    GambolMatrix before, after;
    FAILS(INDEX, gambol_pose_local(pose, JOINTS, &local));
    OK(gambol_pose_model(pose, hips, &before));
    OK(gambol_pose_local(pose, hips, &local));
    local.translation[1] += *(float *)user * weight;
    OK(gambol_pose_set_local(pose, hips, &local));
    local.scale[0] = NAN;
    FAILS(VALUE, gambol_pose_set_local(pose, hips, &local));
    OK(gambol_pose_model(pose, hips, &after));
    NEAR(after.m[13] - before.m[13], *(float *)user * weight);
}

void a_hook_moves_joints(void) {
    float height = 3;
    uint32_t head = find(GAMBOL_KIND_JOINT, "head");
    float before = play(hero, 1).joint[head].m[13];
    FAILS(NOT_FOUND, gambol_set_hook(hero, "swel", lift, &height));
    OK(gambol_set_hook(hero, "swell", lift, &height));
    NEAR(play(hero, 1).joint[head].m[13], before + 1.5f);
    OK(gambol_reload(hero, program));
    NEAR(play(hero, 1).joint[head].m[13], before + 1.5f);
    OK(gambol_set_hook(hero, "swell", NULL, NULL));
    NEAR(play(hero, 1).joint[head].m[13], before);
}

static void bob(void *user, float progress, GambolTransform *pose, size_t count) {
    CHECK(count == JOINTS);
    pose[*(uint32_t *)user].translation[0] += progress;
}

void a_leaf_gives_a_pose(void) {
    uint32_t hips = find(GAMBOL_KIND_JOINT, "hips");
    request(hero, "bob");
    OK(gambol_update(hero, 0));
    FAILS(NOT_FOUND, gambol_evaluate(hero, GAMBOL_OUTPUT_MODEL));
    FAILS(NOT_FOUND, gambol_set_leaf(hero, "bobb", bob, &hips));
    OK(gambol_set_leaf(hero, "bob", bob, &hips));
    NEAR(play(hero, 30).joint[hips].m[12], 0.5);
    OK(gambol_set_leaf(hero, "bob", NULL, NULL));
    NEAR(play(hero, 1).joint[hips].m[12], 0);
}

void an_external_pose_may_be_local(void) {
    uint32_t hips = find(GAMBOL_KIND_JOINT, "hips");
    GambolTransform local = {{1, 2, 3}, {0, 0, 0, 0}, {1, 1, 1}};
    FAILS(VALUE, gambol_set_external_local(hero, "ragdoll", hips, &local));
    local.rotation[3] = 2;
    OK(gambol_set_external_local(hero, "ragdoll", hips, &local));
    Model model = play(hero, 1);
    NEAR(model.joint[hips].m[14], 3);
    NEAR(model.joint[hips].m[0], 1);
}

void a_sweep_ends_where_the_socket_is(void) {
    const float ahead[4] = {0, 0, 0, 1}, from[3] = {5, 0, 0}, to[3] = {6, 0, 0};
    float height = 2;
    GambolSweep *sweep;
    GambolMatrix path[5], before, after;
    OK(gambol_set_hook(hero, "swell", lift, &height));
    FAILS(INDEX, gambol_sweep_new(hero, 1, &sweep));
    OK(gambol_sweep_new(hero, 0, &sweep));
    FAILS(NOT_READY, gambol_sweep_path(sweep, hero, path, 5));

    OK(gambol_place(hero, from, ahead));
    request(hero, "attack");
    play(hero, 12);
    OK(gambol_socket(hero, 0, &before));
    OK(gambol_place(hero, to, ahead));
    OK(gambol_sweep_mark(sweep, hero));
    OK(gambol_update(hero, 0.2f));
    OK(gambol_evaluate(hero, GAMBOL_OUTPUT_MODEL));
    OK(gambol_socket(hero, 0, &after));
    FAILS(SIZE, gambol_sweep_path(sweep, hero, path, (size_t)-1));
    OK(gambol_sweep_path(sweep, hero, path, 5));
    for (int axis = 0; axis < 3; axis++) {
        NEAR(path[0].m[12 + axis], before.m[12 + axis] + from[axis]);
        NEAR(path[4].m[12 + axis], after.m[12 + axis] + to[axis]);
    }
    // It is an arc.
    CHECK(fabsf(path[2].m[14] - (path[0].m[14] + path[4].m[14]) / 2) > 0.02f);
    gambol_sweep_free(sweep);
}

void a_body_has_its_own_size_in_any_batch(void) {
    uint32_t head = find(GAMBOL_KIND_JOINT, "head"), hips = find(GAMBOL_KIND_JOINT, "hips");
    GambolProgram *small, *played;
    FAILS(INDEX, gambol_program_with_body(program, 1, &small));
    OK(gambol_program_with_body(program, find(GAMBOL_KIND_BODY, "child"), &small));
    GambolInstance *child = spawn(small), *alone = spawn(small), *other = spawn(program);
    GambolInstance *crowd[3] = {hero, child, other};
    for (int nth = 0; nth < 3; nth++) OK(gambol_update(crowd[nth], DT));
    OK(gambol_evaluate_batch(crowd, 3, GAMBOL_OUTPUT_MODEL));
    Model tall = model_of(hero), last = model_of(other), own = model_of(child);
    Model single = play(alone, 1);
    CHECK(SAME(own, single) && SAME(tall, last));
    NEAR(own.joint[head].m[13], tall.joint[head].m[13] / 2);
    FAILS(VALUE, gambol_copy(child, hero));

    GambolTransform rest[JOINTS], halved[JOINTS];
    OK(gambol_reload(child, program));
    NEAR(play(child, 1).joint[head].m[13], tall.joint[head].m[13] / 2);
    OK(gambol_instance_program(child, &played));
    OK(gambol_rest_pose(program, rest, JOINTS));
    OK(gambol_rest_pose(played, halved, JOINTS));
    NEAR(halved[hips].translation[1], rest[hips].translation[1] / 2);
    gambol_instance_free(child);
    gambol_instance_free(alone);
    gambol_instance_free(other);
    gambol_program_free(played);
    gambol_program_free(small);
}

static Model attack(void) {
    GambolInstance *instance = spawn(program);
    request(instance, "attack");
    Model model = play(instance, 20);
    gambol_instance_free(instance);
    return model;
}

void a_bank_changes_the_pose(void) {
    uint32_t fight = find(GAMBOL_KIND_BANK, "fight"), listed = 9, added = 9;
    size_t count;
    play(hero, 1);
    OK(gambol_banks_needed(hero, &listed, 1, &count));
    CHECK(count == 0);
    OK(gambol_banks_ahead(hero, NULL, 0, &count));
    CHECK(count == 1);
    FAILS(SIZE, gambol_banks_of_montage(hero, 0, &listed, 0, &count));
    OK(gambol_banks_of_state(hero, find(GAMBOL_KIND_STATE, "attack"), &listed, 1, &count));
    CHECK(count == 1 && listed == fight);

    const char *name;
    GambolBank *bank;
    bool has;
    OK(gambol_bank_file(program, fight, &name));
    Bytes file = read_file(name);
    FAILS(BANK, gambol_bank_load(file.data, file.length - 1, &bank));
    OK(gambol_bank_load(file.data, file.length, &bank));
    free(file.data);
    GambolProgram *other = load("hero.gambol");
    FAILS(BANK, gambol_add_bank(other, bank, NULL));
    gambol_program_free(other);

    Model coarse = attack();
    OK(gambol_add_bank(program, bank, &added));
    gambol_bank_free(bank);
    OK(gambol_has_bank(program, fight, &has));
    Model fine = attack();
    CHECK(has && added == fight && !SAME(coarse, fine));
    OK(gambol_drop_bank(program, fight));
    OK(gambol_has_bank(program, fight, &has));
    Model again = attack();
    CHECK(!has && SAME(coarse, again));
}
