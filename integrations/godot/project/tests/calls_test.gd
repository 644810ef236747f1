extends "case.gd"
## Parameters, requests and signals.

const GRAPH := """
(define-param speed :float 1 :range (0 4))
(define-param mood :enum (calm tired))
(define-param count :int 2)
(define-param armed :bool #f)
(define-param goal :vec3 (0 1 0))
(define-param tilt :quat (0 0 0 1))
(define-clip "attack-1" :events ((0 shout "ha" :volume 3) ((range 0.2 0.6) hitbox "sword")))
(define-state complex :name "idle" :tree (slot "body" (clip "idle" :loop #t))
  :transitions ((transition "attack" "attack" :fade-time 0)))
(define-state simple :name "attack" :clip "attack-1" :flags (busy)
  :transitions ((transition-end "idle")))
(define-transitions (trans :from "idle" :to "*"))
(define-montage "greet" :slot "body" (section "wave" "wave" :next "bow") (section "bow" "hit"))
"""


func test_parameters_are_properties_of_their_types() -> void:
	var player := player_of(graph_of(GRAPH))
	var values := {
		"speed": 2.5,
		"mood": "tired",
		"count": 7,
		"armed": true,
		"goal": Vector3(1, 2, 3),
		"tilt": Quaternion(1, 0, 0, 0),
	}
	for key: String in values:
		player["parameters/" + key] = values[key]
		equal(player.get_parameter(key), values[key])
	player.set_parameter("speed", 9)
	equal(player["parameters/speed"], 4.0)
	equal(player.property_get_revert("parameters/speed"), 1.0)
	var hints := {}
	for property: Dictionary in player.get_property_list():
		hints[property.name] = [property.type, property.hint_string]
	equal(hints["parameters/speed"], [TYPE_FLOAT, "0,4,0.001"])
	equal(hints["parameters/mood"], [TYPE_STRING, "calm,tired"])


func test_a_scene_keeps_what_was_set_even_while_its_graph_is_broken() -> void:
	var player := GambolPlayer.new()
	player.graph = graph_of(GRAPH)
	player.set_parameter("mood", "tired")
	player.graph = GambolGraph.new()
	var scene := PackedScene.new()
	scene.pack(player)
	player.free()
	player = scene.instantiate()
	player.graph = graph_of(GRAPH.replace(":float 1", ":float 3"))
	equal([player.get_parameter("mood"), player.get_parameter("speed")], ["tired", 3.0])
	player.free()


func test_mistakes_are_named_and_change_nothing() -> void:
	var player := player_of(graph_of(GRAPH))
	player.set("parameters/sped", 2.0)
	said(['no parameter "sped"', 'Did you mean "speed"?'])
	player.set_parameter("speed", "fast")
	said(['"speed" takes float, and not String'])
	player.set_parameter("speed", NAN)
	said(["speed", "NaN"])
	player.set_parameter("mood", "angry")
	said(['no member "angry"', "calm"])
	player.set_parameter("mood", -1)
	said(["no such member"])
	equal(player.request("atack"), false)
	said(['Did you mean "attack"?'])
	player.go_to("attack", "arms")
	said(['no layer "arms"'])
	player.play("greet", "wav")
	said(['no section "wav"'])
	player.advance(-1.0)
	said(["GambolPlayer"])
	equal(player.restore_snapshot(PackedByteArray([1, 2, 3])), false)
	said(["snapshot"])
	equal([player.get_parameter("speed"), player.get_state()], [1.0, "idle"])
	player.graph = null
	player.request("attack")
	said(["no graph"])


func test_requests_are_answered() -> void:
	var player := player_of(graph_of(GRAPH))
	equal([player.request("attack"), player.get_refusal()], [true, ""])
	equal(
		[player.get_state(), player.is_in("attack"), player.has_flag("busy")],
		["attack", true, true]
	)
	equal([player.request("attack"), player.get_refusal()], [false, "no-such-transition"])
	equal([player.go_to("idle"), player.get_refusal()], [false, "no-rule"])
	player.force("idle")
	equal(player.go_to("attack"), true)
	player.reset()
	equal(player.get_state("base"), "idle")


func test_signals_come_in_order_of_time() -> void:
	var player := player_of(graph_of(GRAPH))
	player.advance(0.0)
	var heard := []
	for kind: String in [
		"event_fired", "range_began", "range_ended", "state_entered", "state_exited"
	]:
		player.connect(kind, func(...told: Array) -> void: heard.append([kind] + told))
	player.request("attack")
	player.advance(1.0)
	var expected := [
		["state_exited", "idle", "base"],
		["state_entered", "attack", "base"],
		["event_fired", "shout", "ha", {"volume": 3.0}],
		["range_began", "hitbox", "sword", {}],
		["range_ended", "hitbox", "sword", false],
		["state_exited", "attack", "base"],
		["state_entered", "idle", "base"],
	]
	equal(heard, expected)


func test_a_montage_ends_where_it_is_linked_to() -> void:
	var player := player_of(graph_of(GRAPH))
	var heard := []
	player.montage_ended.connect(func(...told: Array) -> void: heard.append(told))
	equal(player.play("greet"), true)
	player.link("greet", "wave", "")
	run(player, 2.0)
	player.play("greet", "bow")
	equal([player.jump_to("greet", "wave"), player.stop("greet")], [true, true])
	run(player, STEP)
	equal(heard, [["greet", false], ["greet", true]])


func test_a_handler_may_call_the_player_and_free_the_character() -> void:
	for mode: int in [GambolPlayer.CALLBACK_MODE_MANUAL, GambolPlayer.CALLBACK_MODE_IDLE]:
		var player := player_of(graph_of(GRAPH))
		var model := player.get_parent()
		player.callback_mode = mode
		var handler := func(_kind: String, _argument: String, _values: Dictionary) -> void:
			player.set_parameter("speed", 3.0)
			equal(player.get_parameter("speed"), 3.0)
			model.queue_free()
		player.event_fired.connect(handler)
		player.request("attack")
		if mode == GambolPlayer.CALLBACK_MODE_MANUAL:
			player.advance(STEP)
		for _frame: int in 3:
			await get_tree().process_frame
		equal(is_instance_valid(model), false)


func test_a_snapshot_replays_to_the_same_pose() -> void:
	var player := player_of(graph_of(GRAPH))
	player.request("attack")
	run(player, 0.5)
	var snapshot := player.save_snapshot()
	run(player, 0.5)
	var hand := bone_of(player, "hand.r")
	equal(player.restore_snapshot(snapshot), true)
	equal(player.get_state(), "attack")
	run(player, 0.5)
	equal(bone_of(player, "hand.r"), hand)


func test_it_advances_once_a_frame_when_copied_scripted_or_moved() -> void:
	var script := GDScript.new()
	script.source_code = "extends GambolPlayer\nfunc _process(_delta: float) -> void: pass"
	script.reload()
	var clock := """(define-clip "wave" :curves (("age" (0 0) (1 1))))
		(define-state simple :name "s" :clip "wave")"""
	var first := player_of(graph_of(clock))
	first.name = "Player"
	first.set_script(script)
	var copy := first.get_parent().duplicate(DUPLICATE_SCRIPTS)
	add_child(copy)
	first.get_parent().reparent(copy)
	var players: Array[GambolPlayer] = [first, copy.get_node("Player")]
	await get_tree().process_frame
	for player: GambolPlayer in players:
		equal(player.get_curve("age"), 0.0)
		player.callback_mode = GambolPlayer.CALLBACK_MODE_AUTO
	var seconds := 0.0
	for _frame: int in 6:
		seconds += get_process_delta_time()
		await get_tree().process_frame
	for player: GambolPlayer in players:
		near(player.get_curve("age"), seconds, 0.002)
