extends SceneTree
## Runs each `test_` method of each `_test.gd` here, or those whose names have the word after `--`.

const Case := preload("case.gd")


func _initialize() -> void:
	var word := "".join(OS.get_cmdline_user_args())
	var messages := Case.Messages.new()
	OS.add_logger(messages)
	var failed := 0
	var count := 0
	await process_frame
	for file: String in DirAccess.get_files_at("res://tests"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load("res://tests/" + file)
		failed += int(not script.can_instantiate())
		for method: Dictionary in script.get_script_method_list():
			var title := "%s: %s" % [file, method.name]
			if method.name.begins_with("test_") and (word.is_empty() or word in title):
				count += 1
				failed += int(not await _passes(script.new(), method.name, title, messages))
	OS.remove_logger(messages)
	print("%d tests, %d failed" % [count, failed])
	quit(int(failed > 0 or count == 0))


# An error or a warning that the test does not expect fails it, and so does a script's own.
func _passes(case: Case, method: String, title: String, messages: Case.Messages) -> bool:
	case.messages = messages
	root.add_child(case)
	await case.call(method)
	var failures := case.failures
	case.free()
	for message: String in messages.take():
		failures.append("unexpected: " + message)
	print("ok      " if failures.is_empty() else "FAILED  ", title)
	for failure: String in failures:
		print("        ", failure)
	return failures.is_empty()
