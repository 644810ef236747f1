extends "case.gd"
## Root motion and placement.

const ROLL := """
(define-clip "roll" :root-motion xz)
(define-state simple :name "roll" :clip "roll")
"""
const WALK := """
(define-morph "smile" (/ (z (velocity)) 10))
(define-state complex :name "move" :tree (locomotion "idle" "walk" "run"))
"""


func _with_box(body: PhysicsBody3D, size: Vector3, at: Vector3) -> PhysicsBody3D:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	shape.position = at
	body.add_child(shape)
	add_child(body)
	return body


func _on_body(source: String) -> GambolPlayer:
	var body := _with_box(CharacterBody3D.new(), Vector3.ONE, Vector3(0, 0.5, 0))
	body.add_child(HERO.instantiate())
	return player_of(graph_of(source), body)


func test_root_motion_moves_a_model_as_it_faces_and_at_its_size() -> void:
	var player := player_of(graph_of(ROLL))
	var model: Node3D = player.get_parent()
	model.rotation.y = PI / 2
	model.scale = Vector3.ONE * 2.0
	run(player, 1.5)
	near(model.position, Vector3(5, 0, 0), 0.02)
	near(model.scale, Vector3.ONE * 2.0, 1e-5)


func test_a_body_slides_along_a_wall_and_keeps_its_velocity() -> void:
	_with_box(StaticBody3D.new(), Vector3(20, 5, 1), Vector3(0, 0, 2))
	var player := _on_body(ROLL)
	var body: CharacterBody3D = player.get_parent()
	# As models do that face Godot's -Z.
	body.get_child(1).rotation.y = PI / 4
	body.velocity = Vector3(0, 0, 7)
	await get_tree().physics_frame
	await get_tree().physics_frame
	run(player, 1.5)
	near(body.position, Vector3(2.5 * sqrt(0.5), 0, 1), 0.03)
	equal(body.velocity, Vector3(0, 0, 7))


func test_the_game_may_apply_root_motion_itself() -> void:
	var player := _on_body(ROLL)
	var body: CharacterBody3D = player.get_parent()
	player.apply_root_motion = false
	body.rotation.y = PI
	var travel := Vector3.ZERO
	for _step: int in 90:
		player.advance(STEP)
		travel += player.get_root_motion_velocity() * STEP
	equal(body.position, Vector3.ZERO)
	near(travel, Vector3(0, 0, -2.5), 0.01)
	equal(player.get_root_motion_rotation(), Quaternion.IDENTITY)


func test_the_graph_sees_the_bodys_speed_and_its_feet_stay_put() -> void:
	var player := _on_body(WALK)
	var body: CharacterBody3D = player.get_parent()
	player.callback_mode = GambolPlayer.CALLBACK_MODE_AUTO
	var still := 0
	var toe := Vector3.ZERO
	for step: int in 120:
		await get_tree().physics_frame
		still += int(step > 60 and toe.distance_to(bone_of(player, "toe.l").origin) < 0.002)
		toe = bone_of(player, "toe.l").origin
		body.velocity = Vector3(0, 0, 1.7)
		body.move_and_slide()
	near(player.get_curve("smile"), 0.17, 0.001)
	check(still > 15, "the toe stood still in %d steps of 60" % still)


func test_a_teleport_and_a_leap_have_no_speed() -> void:
	var player := _on_body(WALK)
	run(player, 0.1)
	player.get_parent().position.z += 0.5
	player.teleport()
	player.advance(STEP)
	equal(player.get_curve("smile"), 0.0)
	player.get_parent().position.z += 50.0
	player.advance(STEP)
	equal(player.get_curve("smile"), 0.0)
