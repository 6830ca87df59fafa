gclab_tests(scene_tests gclab_scenes)
