@tool
extends EditorExportPlugin
## Puts each graph in an export as its pack and its banks.
##
## A source is compiled again, since what it reads may have changed after it was imported.

const Sources := preload("sources.gd")
const SCRATCH := "res://.godot/gambol/exported.res"

var _banks: Dictionary[String, bool] = {}


func _get_name() -> String:
	return "Gambol"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_banks.clear()


func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
	if type != "GambolGraph":
		return
	var graph: GambolGraph = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	if graph.source == path:
		graph = Sources.compile(path)
		skip()
		if graph.pack.is_empty():
			if not graph.diagnostics.is_empty():
				_fail("%s is left out, as it does not compile." % path)
			return
		_add_compiled(path, graph)
	for bank: String in graph.get_banks():
		_add_bank(graph.get_bank_path(bank))


func _add_compiled(path: String, graph: GambolGraph) -> void:
	graph.source = ""
	graph.diagnostics = ""
	DirAccess.make_dir_recursive_absolute(SCRATCH.get_base_dir())
	if ResourceSaver.save(graph, SCRATCH) != OK:
		_fail("%s is left out, as %s cannot be written." % [path, SCRATCH])
		return
	var packed := "res://.godot/gambol/%s.res" % path.md5_text()
	add_file(packed, FileAccess.get_file_as_bytes(SCRATCH), true)


func _add_bank(path: String) -> void:
	if not FileAccess.file_exists(path):
		_fail("The bank %s is missing." % path)
	elif not _banks.has(path):
		_banks[path] = true
		add_file(path, FileAccess.get_file_as_bytes(path), false)


func _fail(message: String) -> void:
	get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Gambol", message)
