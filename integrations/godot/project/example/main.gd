extends Node3D
## The hero, and a crowd that walks in rings around the yard.

const RINGS := 4

var _steps := 0
var _seconds := 0.0

@onready var _crowd: GambolCrowd = $Crowd
@onready var _help: Label = $Help


func _ready() -> void:
	_place_crowd()
	for member: int in _crowd.count:
		_crowd.advance_member(member, randf())


func _process(delta: float) -> void:
	_seconds += delta
	_place_crowd()


func _place_crowd() -> void:
	for member: int in _crowd.count:
		var ring := member % RINGS
		var radius := 6.0 + 1.5 * ring
		var angle := TAU * member / _crowd.count + _seconds * (1.2 + 0.8 * ring) / radius
		var facing := Transform3D(Basis(Vector3.UP, angle), Vector3.ZERO)
		_crowd.set_member_transform(member, facing.translated_local(Vector3.LEFT * radius))


func _on_hero_stepped() -> void:
	_steps += 1
	_help.text = "%s\nFootsteps: %d" % [_help.text.get_slice("\n", 0), _steps]
