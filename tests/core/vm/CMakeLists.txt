gclab_tests(vm_tests gclab_vm)
