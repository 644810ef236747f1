@tool
extends EditorImportPlugin
## Makes a [GambolGraph] of a source or a pack.

const Sources := preload("sources.gd")


func _get_importer_name() -> String:
	return "gambol"


func _get_visible_name() -> String:
	return "Gambol Graph"


func _get_recognized_extensions() -> PackedStringArray:
	return ["scm", "ron", "gambol"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "GambolGraph"


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _can_import_threaded() -> bool:
	return false


# A source with mistakes is imported too, so that the scenes that use it still open.
func _import(
	path: String, to: String, _options: Dictionary, _variants: Array[String], _made: Array[String]
) -> Error:
	var saved := "%s.%s" % [to, _get_save_extension()]
	var graph: GambolGraph
	if path.get_extension().to_lower() == "gambol":
		graph = GambolGraph.load_pack(path)
	else:
		graph = Sources.compile(path)
		if graph.pack.is_empty() and FileAccess.file_exists(saved):
			var last: GambolGraph = ResourceLoader.load(saved, "", ResourceLoader.CACHE_MODE_IGNORE)
			if last != null:
				graph.pack = last.pack
				graph.bank_folder = last.bank_folder
	return ERR_FILE_CORRUPT if graph == null else ResourceSaver.save(graph, saved)
