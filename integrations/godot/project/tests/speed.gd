extends SceneTree
## Times three blended clips on an AnimationTree, a GambolPlayer and a GambolCrowd, in turns.
##
##   godot --headless --fixed-fps 60 -s tests/speed.gd -- [MODEL.glb CLIP CLIP CLIP]

const COUNT := 100
const TURNS := 5
const FRAMES := 20
const TENTH := 9
const STEP := 1.0 / 60.0
const SOURCE := """(define-rig "%s")
(define-param across :float 0.3) (define-param ahead :float 0.3)
(define-state complex :name "move" :tree (blend-2d across ahead
  ((0 0) (clip "%s" :loop #t)) ((1 0) (clip "%s" :loop #t)) ((0 1) (clip "%s" :loop #t)) :sync #f))
"""

var _trees: Array[AnimationTree] = []
var _players: Array[GambolPlayer] = []
## Those of a tree and of a player, by turns.
var _skeletons: Array[Skeleton3D] = []


func _initialize() -> void:
	var given := Array(OS.get_cmdline_user_args())
	if given.is_empty():
		given = [ProjectSettings.globalize_path("res://example/hero.glb"), "idle", "walk", "run"]
	var model := _imported(given[0])
	var file := FileAccess.open("res://.godot/speed.scm", FileAccess.WRITE)
	file.store_string(SOURCE % given)
	file.close()
	var graph := GambolGraph.load_source("res://.godot/speed.scm")
	await process_frame
	if graph == null:
		quit(1)
		return

	var crowd := GambolCrowd.new()
	crowd.callback_mode = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	crowd.graph = graph
	crowd.model = model
	crowd.count = COUNT
	root.add_child(crowd)
	for member: int in COUNT:
		var ahead := randf()
		_trees.append(_on(model, _tree_of(given.slice(1)), ahead))
		_players.append(_on(model, _player_of(graph), ahead))
		crowd.advance_member(member, ahead)
	var ways: Dictionary[String, Callable] = {
		"AnimationTree": _advance_trees,
		"GambolPlayer": _advance_players,
		"GambolCrowd": crowd.advance.bind(STEP),
	}

	var times: Dictionary[String, Array] = {}
	for _turn: int in TURNS:
		for way: String in ways:
			for _frame: int in FRAMES:
				var start := Time.get_ticks_usec()
				ways[way].call()
				times.get_or_add(way, []).append(float(Time.get_ticks_usec() - start) / COUNT)
				await process_frame
	# Other programs interrupt long frames more often than short ones, so the median would flatter.
	for way: String in ways:
		times[way].sort()
		var time: float = times[way][TENTH]
		var ratio: float = times.AnimationTree[TENTH] / time
		print("%-14s %6.2f µs a character, %5.1f times as fast" % [way, time, ratio])
	quit()


func _advance_trees() -> void:
	for nth: int in COUNT:
		_trees[nth].advance(STEP)
		_skeletons[2 * nth].force_update_all_bone_transforms()


func _advance_players() -> void:
	for nth: int in COUNT:
		_players[nth].advance(STEP)
		_skeletons[2 * nth + 1].force_update_all_bone_transforms()


# As the editor imports it: without the tracks that never leave the rest pose.
func _imported(path: String) -> PackedScene:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_file(path, state)
	var scene := document.generate_scene(state)
	var player: AnimationPlayer = scene.get_node("AnimationPlayer")
	for clip: String in player.get_animation_list():
		player.get_animation(clip).loop_mode = Animation.LOOP_LINEAR
		player.get_animation(clip).optimize()
	var packed := PackedScene.new()
	packed.pack(scene)
	scene.free()
	return packed


func _tree_of(clips: Array) -> AnimationTree:
	var plane := AnimationNodeBlendSpace2D.new()
	for nth: int in 3:
		var clip := AnimationNodeAnimation.new()
		clip.animation = clips[nth]
		plane.add_blend_point(clip, [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN][nth])
	plane.auto_triangles = false
	plane.add_triangle(0, 1, 2)
	var tree := AnimationTree.new()
	tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	tree.anim_player = "../AnimationPlayer"
	tree.tree_root = plane
	tree["parameters/blend_position"] = Vector2(0.3, 0.3)
	return tree


func _player_of(graph: GambolGraph) -> GambolPlayer:
	var player := GambolPlayer.new()
	player.callback_mode = GambolPlayer.CALLBACK_MODE_MANUAL
	player.graph = graph
	return player


func _on(model: PackedScene, player: Node, ahead: float) -> Node:
	var scene := model.instantiate()
	scene.add_child(player)
	root.add_child(scene)
	player.advance(0.0)
	player.advance(ahead)
	_skeletons.append(scene.find_children("*", "Skeleton3D", true, false)[0])
	return player
