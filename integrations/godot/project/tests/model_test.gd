extends "case.gd"
## What a player does to its model.

const WAVE := """
(define-socket "sword" :joint "hand.r" :offset (0 0.1 0))
(define-state simple :name "wave" :clip "wave")
"""


func test_the_pose_and_the_morph_targets_are_those_of_godots_own_player() -> void:
	var player := player_of(graph_of(WAVE))
	run(player, 0.8)
	var own := played_by_godot("wave", 0.8)
	near(gap_between(player, own), 0.0, 0.005)
	var smile: float = own.get_parent().find_child("face").get("blend_shapes/smile")
	check(smile > 0.5, "the clip smiles")
	near(player.get_parent().find_child("face").get("blend_shapes/smile"), smile, 0.01)
	near(player.get_curve("smile"), smile, 0.01)


func test_attachments_sockets_and_modifiers_follow_the_pose() -> void:
	var player := player_of(graph_of(WAVE))
	var skeleton := skeleton_of(player)
	var attachments: Array[BoneAttachment3D] = []
	for bone: String in ["hand.r", "head"]:
		attachments.append(BoneAttachment3D.new())
		attachments[-1].bone_name = bone
		skeleton.add_child(attachments[-1])
	var target := Marker3D.new()
	target.position = Vector3(5, 1.5, 2)
	add_child(target)
	var look := LookAtModifier3D.new()
	skeleton.add_child(look)
	look.bone_name = "head"
	look.target_node = target.get_path()
	player.get_parent().position = Vector3(1, 0, 2)
	for _frame: int in 20:
		player.advance(0.04)
		await get_tree().process_frame
	var hand := bone_of(played_by_godot("wave", 0.8), "hand.r").translated(Vector3(1, 0, 2))
	near(attachments[0].global_position, hand.origin, 0.005)
	near(player.get_socket_transform("sword").origin, hand * Vector3(0, 0.1, 0), 0.005)
	var head := attachments[1].global_transform
	near(head.basis.z, head.origin.direction_to(target.position), 0.02)


func test_a_model_that_godot_has_scaled_keeps_its_size() -> void:
	var model := HERO.instantiate()
	var player := player_of(graph_of(WAVE), model)
	var skeleton := skeleton_of(player)
	for bone: int in skeleton.get_bone_count():
		var rest := skeleton.get_bone_rest(bone)
		skeleton.set_bone_rest(bone, Transform3D(rest.basis, rest.origin * 3.0))
	run(player, 0.8)
	var hand := bone_of(played_by_godot("wave", 0.8), "hand.r").origin
	near(bone_of(player, "hand.r").origin, hand * 3.0, 0.015)


func test_a_prop_with_the_same_names_is_left_alone() -> void:
	var holder := Node3D.new()
	var prop := Skeleton3D.new()
	prop.add_bone("root")
	prop.add_bone("hand.r")
	holder.add_child(prop)
	holder.add_child(HERO.instantiate())
	var player := player_of(graph_of(WAVE), holder)
	run(player, 0.8)
	equal([prop.get_bone_pose(0), prop.get_bone_pose(1)], [Transform3D(), Transform3D()])
	near(gap_between(holder.get_child(1).get_child(0), played_by_godot("wave", 0.8)), 0.0, 0.005)


func test_a_missing_bone_is_named_once_and_the_others_play() -> void:
	var player := player_of(graph_of(WAVE))
	run(player, 0.4)
	skeleton_of(player).set_bone_name(skeleton_of(player).find_bone("toe.l"), "hoof")
	run(player, 0.4)
	said(["lacks 1 of", "toe.l"])
	var hand := bone_of(played_by_godot("wave", 0.8), "hand.r").origin
	near(bone_of(player, "hand.r").origin, hand, 0.005)


func test_a_model_of_another_rig_is_not_posed() -> void:
	var player := player_of(graph_of(WAVE))
	var skeleton := skeleton_of(player)
	for bone: int in range(3, skeleton.get_bone_count()):
		skeleton.set_bone_name(bone, "other %d" % bone)
	run(player, 0.5)
	said(["another rig"])
	equal(skeleton.get_bone_pose(1), skeleton.get_bone_rest(1))
	equal(player.get_state(), "wave")


func test_bones_of_other_lengths_are_a_warning() -> void:
	var player := player_of(graph_of(WAVE))
	var skeleton := skeleton_of(player)
	for title: String in ["shin.l", "shin.r"]:
		var bone := skeleton.find_bone(title)
		skeleton.set_bone_rest(bone, skeleton.get_bone_rest(bone).scaled(Vector3.ONE * 1.5))
	run(player, 0.1)
	said(["another rest", "shin.l"])


func test_the_model_may_come_late_and_be_replaced() -> void:
	var holder := Node3D.new()
	var player := player_of(graph_of(WAVE), holder)
	run(player, 0.2)
	said(["lacks 24 of"])
	holder.add_child(HERO.instantiate())
	run(player, 0.2)
	holder.get_child(1).free()
	holder.add_child(HERO.instantiate())
	run(player, 0.4)
	near(gap_between(player, played_by_godot("wave", 0.8)), 0.0, 0.005)


func test_the_end_of_a_preview_puts_the_model_back() -> void:
	var player := player_of(graph_of(WAVE))
	player.preview = true
	run(player, 0.8)
	player.preview = false
	near(gap_between(player, player_of(null)), 0.0, 1e-5)
	equal(player.get_parent().find_child("face").get("blend_shapes/smile"), 0.0)
