extends SceneTree
## Plays a graph of an exported game, and prints what it finds.

const GRAPH := "res://tests/exported/banked.scm"


func _initialize() -> void:
	ResourceLoader.load_threaded_request(GRAPH)
	var model: Node = preload("res://example/hero.glb").instantiate()
	var player := GambolPlayer.new()
	player.graph = ResourceLoader.load_threaded_get(GRAPH)
	model.add_child(player)
	root.add_child(model)
	await process_frame
	player.advance(0.8)
	var found := {
		"state": player.get_state(),
		"bank": player.graph.has_bank("moves"),
		"smiles": model.find_child("face").get("blend_shapes/smile") > 0.5,
		"source": FileAccess.file_exists(GRAPH),
		"compiler": ClassDB.class_exists("GambolCompiler"),
	}
	print(found)
	quit()
