// 2 million copies of an int[1000].
class Program
{
    static void Main()
    {
        int[] a = new int[1000], b = new int[1000];
        for (int i = 0; i < 2000000; i++)
            System.Array.Copy(a, b, 1000);
    }
}
