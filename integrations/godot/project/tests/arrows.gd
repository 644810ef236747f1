## Adds transitions to a state machine.

const AT_END := {"switch_mode": AnimationNodeStateMachineTransition.SWITCH_MODE_AT_END}


static func add(
	machine: AnimationNodeStateMachine, from: String, to: String, settings: Dictionary
) -> void:
	var arrow := AnimationNodeStateMachineTransition.new()
	for key: String in settings:
		arrow.set(key, settings[key])
	machine.add_transition(from, to, arrow)


static func automatic(
	machine: AnimationNodeStateMachine, from: String, to: String, settings: Dictionary
) -> void:
	var mode := AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
	add(machine, from, to, settings.merged({"advance_mode": mode}))
