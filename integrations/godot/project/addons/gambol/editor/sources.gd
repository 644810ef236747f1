@tool
## Compiles the project's sources, for the importer and the exporter.


## The mistakes of a file that another includes are reported with that one.
static func compile(path: String) -> GambolGraph:
	return GambolCompiler.compile(path, find.bind(["scm", "ron"]))


## The project's files that have these extensions.
static func find(extensions: PackedStringArray, folder := "res://") -> PackedStringArray:
	var found := PackedStringArray()
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return found
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension().to_lower() in extensions:
			found.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			found.append_array(find(extensions, folder.path_join(inner)))
	return found
