extends "case.gd"
## The crowd, which has no skeletons.

const GRAPH := """
(define-param speed :float 0)
(define-morph "smile" (/ (z (velocity)) 10))
(define-clip "roll" :root-motion xz)
(define-clip "wave" :events ((0.5 hello "there")))
(define-state simple :name "idle" :clip "idle" :loop #t
  :transitions ((transition "wave" "wave" :fade-time 0) (transition "roll" "roll" :fade-time 0)))
(define-state simple :name "wave" :clip "wave")
(define-state simple :name "roll" :clip "roll")
"""


func _crowd_of(count: int, model: PackedScene = HERO) -> GambolCrowd:
	var crowd := GambolCrowd.new()
	crowd.callback_mode = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	crowd.count = count
	crowd.model = model
	crowd.graph = graph_of(GRAPH)
	add_child(crowd)
	return crowd


func _matrix_at(floats: PackedFloat32Array, index: int) -> Transform3D:
	var it := floats.slice(12 * index)
	var rows := [0, 1, 2, 3].map(
		func(at: int) -> Vector3: return Vector3(it[at], it[at + 4], it[at + 8])
	)
	return Transform3D(rows[0], rows[1], rows[2], rows[3])


# What the shader does with a point of a mesh that one bone carries.
func _drawn_at(
	crowd: GambolCrowd, member: int, mesh: Dictionary, bone: int, point: Vector3
) -> Vector3:
	var row := crowd._get_palettes().to_float32_array()
	@warning_ignore("integer_division")
	row = row.slice(member * row.size() / crowd.count)
	var place := _matrix_at(crowd._get_transforms(), member)
	return place * _matrix_at(row, mesh.first + bone) * mesh.bind * point


func test_skinned_and_held_meshes_are_drawn_where_godot_draws_them() -> void:
	var own := played_by_godot("wave", 0.8)
	var model := own.get_parent()
	var hand := BoneAttachment3D.new()
	hand.bone_name = "hand.r"
	skeleton_of(own).add_child(hand)
	var sword := MeshInstance3D.new()
	sword.mesh = BoxMesh.new()
	sword.position = Vector3(0.1, 0.2, 0.3)
	hand.add_child(sword)
	var place := Transform3D(Basis(Vector3.UP, 1.0).scaled(Vector3.ONE * 2.0), Vector3(3, 0, 1))
	var crowd := _crowd_of(40)
	crowd.set_member_transform(37, place)
	crowd.request(37, "wave")
	run(crowd, 0.8)

	var point := Vector3(0.3, 1.2, 0.1)
	var meshes := crowd._fit(model)
	check(meshes.size() > 1, "the model has meshes")
	for mesh: Dictionary in meshes:
		if mesh.node == sword:
			var held := place * bone_of(own, "hand.r") * sword.transform * point
			near(_drawn_at(crowd, 37, mesh, 0, point), held, 0.05)
			continue
		var skin: Skin = mesh.node.skin
		for bind: int in skin.get_bind_count():
			var bone := bone_of(own, skin.get_bind_name(bind))
			var joint := skin.get_bind_pose(bind).affine_inverse() * Vector3(0.05, 0.05, 0.05)
			var expected := place * bone * skin.get_bind_pose(bind) * joint
			near(_drawn_at(crowd, 37, mesh, bind, joint), expected, 0.012)
	equal(crowd.find_children("*", "Skeleton3D", true, false), [])


func test_members_have_their_own_states_signals_and_travel() -> void:
	var crowd := _crowd_of(3)
	var heard := []
	crowd.event_fired.connect(func(...told: Array) -> void: heard.append(told))
	crowd.set_member_transform(2, Transform3D(Basis(Vector3.UP, PI / 2), Vector3(0, 0, 4)))
	crowd.request(1, "wave")
	crowd.request(2, "roll")
	crowd.set_parameter(1, "speed", 3.0)
	for step: int in 90:
		crowd.set_member_transform(0, Transform3D(Basis(), Vector3(0, 0, 2.0 * step * STEP)))
		crowd.advance(STEP)
	crowd.count = 4
	equal(range(4).map(crowd.get_state), ["idle", "wave", "roll", "idle"])
	equal(range(2).map(crowd.get_parameter.bind("speed")), [0.0, 3.0])
	equal(heard, [[1, "hello", "there", {}]])
	near(crowd.get_curve(0, "smile"), 0.2, 0.001)
	near(crowd.get_member_transform(2).origin, Vector3(2.5, 0, 4), 0.01)
	crowd.graph = graph_of(GRAPH + "(define-param more :bool #t)")
	crowd.advance(STEP)
	equal([crowd.get_state(1), crowd.get_parameter(1, "more")], ["wave", true])


func test_mistakes_are_named() -> void:
	var empty := PackedScene.new()
	var node := Node3D.new()
	empty.pack(node)
	node.free()
	var crowd := _crowd_of(2, empty)
	run(crowd, 0.1)
	said(["another rig"])
	crowd.request(2, "wave")
	said(["no member 2"])
	crowd.set_parameter(0, "sped", 1.0)
	said(['Did you mean "speed"?'])
	crowd.count = -1
	said(["0 to 16384"])
