@tool
extends EditorPlugin
## The library adds this to the editor by itself.

const Sources := preload("sources.gd")
const Importer := preload("importer.gd")
const Exporter := preload("exporter.gd")

var _importer := Importer.new()
var _exporter := Exporter.new()


func _enter_tree() -> void:
	add_import_plugin(_importer)
	add_export_plugin(_exporter)
	var files := EditorInterface.get_resource_filesystem()
	files.filesystem_changed.connect(_import_what_was_missed, CONNECT_ONE_SHOT)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
	remove_export_plugin(_exporter)


# In a new project or clone, Godot loads the library only after it has begun to look for files.
func _import_what_was_missed() -> void:
	var files := EditorInterface.get_resource_filesystem()
	var missed := PackedStringArray()
	for path: String in Sources.find(_importer._get_recognized_extensions()):
		if files.get_file_type(path).is_empty():
			files.update_file(path)
			missed.append(path)
	if not missed.is_empty():
		files.reimport_files(missed)
