class_name GambolCrowd
extends GambolCrowdBase
## Many characters of one graph and one model, with no nodes and no [Skeleton3D].
##
## Each mesh of the model is one [MultiMesh], which a shader skins from a texture of matrices.

const _SHADER := preload("crowd.gdshader")
const _BYTES_A_PIXEL := 16

## The scene whose visible meshes each member shows, such as an imported glTF file.
@export var model: PackedScene:
	set(value):
		model = value
		_revision = -1
## When it advances: in every frame, in physics steps, or only in [method advance].
@export var callback_mode := AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE
## How fast its time runs. 0 pauses it.
@export_range(0.0, 4.0, 0.001, "or_greater") var speed_scale := 1.0

var _revision := -1
var _palettes := ImageTexture.new()
var _drawn: Array[MultiMeshInstance3D] = []


func _process(delta: float) -> void:
	if callback_mode == AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE:
		advance(delta)


func _physics_process(delta: float) -> void:
	if callback_mode == AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS:
		advance(delta)


## Advances and poses every member, and emits their signals.
func advance(seconds: float) -> void:
	if _revision != _get_revision():
		_build()
	_advance(seconds * speed_scale)
	# A reload or a signal's handler may have changed the crowd.
	if _revision != _get_revision():
		_build()
		_advance(0.0)
	if not _drawn.is_empty():
		_show()


func _show() -> void:
	var bytes := _get_palettes()
	@warning_ignore("integer_division")
	var width := bytes.size() / count / _BYTES_A_PIXEL
	var image := Image.create_from_data(width, count, false, Image.FORMAT_RGBAF, bytes)
	if Vector2i(_palettes.get_size()) == image.get_size():
		_palettes.update(image)
	else:
		_palettes.set_image(image)
	var transforms := _get_transforms()
	for drawn: MultiMeshInstance3D in _drawn:
		drawn.multimesh.buffer = transforms


func _build() -> void:
	_revision = _get_revision()
	for drawn: MultiMeshInstance3D in _drawn:
		drawn.free()
	_drawn.clear()
	if model == null or graph == null or count == 0:
		return
	var scene := model.instantiate()
	for fitted: Dictionary in _fit(scene):
		if _is_shown(fitted.node):
			_drawn.append(_instances_of(fitted))
			add_child(_drawn.back(), false, INTERNAL_MODE_BACK)
	scene.free()


func _is_shown(node: Node) -> bool:
	return node == null or (node.get("visible") != false and _is_shown(node.get_parent()))


func _instances_of(fitted: Dictionary) -> MultiMeshInstance3D:
	var node: MeshInstance3D = fitted.node
	var mesh := ArrayMesh.new()
	for surface: int in node.mesh.get_surface_count():
		var arrays := node.mesh.surface_get_arrays(surface)
		_keep_four_bones(arrays)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
		var material := _material_like(node.get_active_material(surface))
		material.set_shader_parameter("gambol_palettes", _palettes)
		material.set_shader_parameter("gambol_bind", Projection(fitted.bind as Transform3D))
		material.set_shader_parameter("gambol_first", fitted.first)
		material.set_shader_parameter("gambol_skinned", fitted.skinned)
		mesh.surface_set_material(surface, material)
	mesh.custom_aabb = AABB().grow(fitted.reach)
	var drawn := MultiMeshInstance3D.new()
	drawn.layers = node.layers
	drawn.cast_shadow = node.cast_shadow
	drawn.multimesh = MultiMesh.new()
	drawn.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	drawn.multimesh.mesh = mesh
	drawn.multimesh.instance_count = count
	return drawn


# A shader sees four of a vertex's bones. Of eight, these are the heaviest.
func _keep_four_bones(arrays: Array) -> void:
	var vertices: int = arrays[Mesh.ARRAY_VERTEX].size()
	if arrays[Mesh.ARRAY_BONES] == null or arrays[Mesh.ARRAY_BONES].size() == 4 * vertices:
		return
	var all: PackedFloat32Array = arrays[Mesh.ARRAY_WEIGHTS]
	var bones := PackedInt32Array()
	var weights := PackedFloat32Array()
	for vertex: int in vertices:
		var places := range(8 * vertex, 8 * vertex + 8)
		places.sort_custom(func(a: int, b: int) -> bool: return all[a] > all[b])
		for place: int in places.slice(0, 4):
			bones.append(arrays[Mesh.ARRAY_BONES][place])
			weights.append(all[place])
	arrays[Mesh.ARRAY_BONES] = bones
	arrays[Mesh.ARRAY_WEIGHTS] = weights


func _material_like(original: Material) -> ShaderMaterial:
	if original is ShaderMaterial:
		if not _uniforms_of(original.shader).has("gambol_palettes"):
			push_error("%s: a shader of the model must include crowd.gdshaderinc." % name)
		return original.duplicate()
	var material := ShaderMaterial.new()
	material.shader = _SHADER
	if original is BaseMaterial3D:
		for uniform: String in _uniforms_of(_SHADER):
			material.set_shader_parameter(uniform, original.get(uniform))
	return material


func _uniforms_of(shader: Shader) -> Array:
	var uniforms := shader.get_shader_uniform_list() if shader != null else []
	return uniforms.map(func(uniform: Dictionary) -> String: return uniform.name)
