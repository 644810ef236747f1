extends CharacterBody3D
## A body that the keys move. Its GambolPlayer does all the animating.

signal stepped

const SPEED := 4.0
const ACCELERATION := 16.0
const TURN_RATE := 10.0
const JUMP_SPEED := 4.5

@onready var _player: GambolPlayer = $GambolPlayer


func _physics_process(delta: float) -> void:
	var stick := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if _player.has_flag("busy"):
		stick = Vector2.ZERO
	if stick != Vector2.ZERO:
		rotation.y = rotate_toward(rotation.y, atan2(stick.x, stick.y), TURN_RATE * delta)
	var level := Vector2(velocity.x, velocity.z).move_toward(stick * SPEED, ACCELERATION * delta)
	velocity = Vector3(level.x, velocity.y, level.y) + get_gravity() * delta
	move_and_slide()
	_player.set_parameter("grounded", is_on_floor())


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).keycode:
		KEY_SPACE when is_on_floor():
			velocity.y = JUMP_SPEED
		KEY_R:
			_player.request("roll")
		KEY_W:
			_player.request("wave")


func _on_event_fired(kind: String, _argument: String, _values: Dictionary) -> void:
	if kind == "footstep":
		stepped.emit()
