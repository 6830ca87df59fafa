gclab_tests(chart_tests gclab_charts)
