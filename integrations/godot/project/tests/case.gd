extends Node3D
## What the tests have in common. Each runs on a new one of these, in the tree.

const HERO := preload("res://example/hero.glb")
const RIG := '(define-rig "../../example/hero.glb" :root "root")\n'
const SCRATCH := "res://.godot/scratch"
const STEP := 1.0 / 60.0

static var _files := 0

var failures: Array[String] = []
var messages: Messages


class Messages:
	extends Logger
	var _texts: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notifies: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		_texts.append(code + rationale)

	func take() -> Array[String]:
		var texts := _texts
		_texts = []
		return texts


func check(holds: bool, what: String) -> void:
	if not holds:
		failures.append(what)


func equal(actual: Variant, expected: Variant) -> void:
	check(actual == expected, "%s is not %s" % [actual, expected])


## For numbers and vectors.
func near(actual: Variant, expected: Variant, within: float) -> void:
	var gap: Variant = actual - expected
	var size: float = absf(gap) if gap is float else gap.length()
	check(size <= within, "%s is not within %s of %s" % [actual, within, expected])


## Since the last call there has been one error or warning, and it has all these parts.
func said(parts: Array[String]) -> void:
	var texts := messages.take()
	var has_all := texts.size() == 1 and parts.all(func(it: String) -> bool: return it in texts[0])
	check(has_all, "%s is not one message with %s" % [texts, parts])


## Writes a file where the editor does not look, and gives its path.
func write(name_or_extension: String, text: String) -> String:
	_files += 1
	var file := (
		name_or_extension if "." in name_or_extension else "%d.%s" % [_files, name_or_extension]
	)
	DirAccess.make_dir_recursive_absolute(SCRATCH)
	FileAccess.open(SCRATCH.path_join(file), FileAccess.WRITE).store_string(text)
	return SCRATCH.path_join(file)


func graph_of(source: String) -> GambolGraph:
	return GambolGraph.load_source(write("scm", RIG + source))


## A player that is advanced by hand, on a model.
func player_of(graph: GambolGraph, model: Node = HERO.instantiate()) -> GambolPlayer:
	var player := GambolPlayer.new()
	player.callback_mode = GambolPlayer.CALLBACK_MODE_MANUAL
	player.graph = graph
	model.add_child(player)
	if not model.is_inside_tree():
		add_child(model)
	return player


func run(player: Node, seconds: float) -> void:
	for _step: int in roundi(seconds / STEP):
		player.advance(STEP)


func skeleton_of(player: Node) -> Skeleton3D:
	return player.get_parent().find_children("*", "Skeleton3D", true, false)[0]


## Where a bone is in the world.
func bone_of(player: Node, bone: String) -> Transform3D:
	var skeleton := skeleton_of(player)
	return skeleton.global_transform * skeleton.get_bone_global_pose(skeleton.find_bone(bone))


## How far apart the same bones of two models are, at most.
func gap_between(one: Node, other: Node) -> float:
	var gap := 0.0
	for bone: int in skeleton_of(one).get_bone_count():
		var title := skeleton_of(one).get_bone_name(bone)
		gap = maxf(gap, bone_of(one, title).origin.distance_to(bone_of(other, title).origin))
	return gap


## A model that Godot's own player holds at a time of a clip.
func played_by_godot(clip: String, seconds: float) -> AnimationPlayer:
	var model := HERO.instantiate()
	add_child(model)
	var player: AnimationPlayer = model.get_node("AnimationPlayer")
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.play(clip)
	player.seek(seconds, true)
	return player


## Runs the command that `GAMBOL` names, and gives what it printed.
func gambol(arguments: Array[String]) -> String:
	var printed := []
	var paths := arguments.map(ProjectSettings.globalize_path)
	var code := OS.execute(OS.get_environment("GAMBOL"), paths, printed, true)
	check(code == 0, "gambol %s failed: %s" % [arguments, "".join(printed)])
	return "".join(printed)
