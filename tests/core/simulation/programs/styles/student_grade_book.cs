// A first-year student's assignment.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace Assignment3
{
    class Student
    {
        public string name;
        public int age;
        public List<double> marks = new List<double>();
        public static int howMany = 0;

        public Student(string n, int a)
        {
            name = n;
            age = a;
            howMany = howMany + 1;
        }

        public double getAverage()
        {
            double total = 0;
            for (int i = 0; i < marks.Count(); i++)
            {
                total += marks[i];
            }
            return Math.Round(total / marks.Count, 2);
        }

        public char getGrade()
        {
            if (getAverage() >= 70) return 'A';
            else if (getAverage() >= 60) return 'B';
            else if (getAverage() >= 50) return 'C';
            else return 'F';
        }
    }

    class Program
    {
        static string[] input = { "ada, 19, 71.5 88 64", "BRUNO,20,45 52.25 38", "chen ,eighteen, 90", "Dara,21,60 61 65.5", "" };

        static void Main(string[] args)
        {
            Console.ForegroundColor = ConsoleColor.Green;
            Console.WriteLine("Welcome to the grade book!");
            Console.ResetColor();
            Console.WriteLine(new string('=', 30));
            List<Student> students = new List<Student>();

            foreach (string line in input)
            {
                if (String.IsNullOrWhiteSpace(line)) continue;
                string[] parts = line.Split(',');
                try
                {
                    string name = parts[0].Trim();
                    name = char.ToUpper(name[0]) + name.Substring(1).ToLower();
                    Student s = new Student(name, Convert.ToInt32(parts[1]));
                    foreach (var m in parts[2].Trim().Split(' '))
                    {
                        s.marks.Add(Double.Parse(m));
                    }
                    students.Add(s);
                }
                catch (FormatException e)
                {
                    Console.WriteLine("Error!! " + e.Message);
                }
            }

            // bubble sort
            for (int i = 0; i < students.Count - 1; i++)
            {
                for (int j = 0; j < students.Count - i - 1; j++)
                {
                    if (students[j].getAverage() < students[j + 1].getAverage())
                    {
                        Student temp = students[j];
                        students[j] = students[j + 1];
                        students[j + 1] = temp;
                    }
                }
            }

            Console.WriteLine("{0,-10}{1,5}{2,10}", "Name", "Age", "Average");
            foreach (Student s in students)
            {
                Console.Write(s.name.PadRight(10) + s.age.ToString().PadLeft(5));
                Console.WriteLine($"{s.getAverage(),10:F1} {s.getGrade()} best: {s.marks.Max()}");
                switch (s.getGrade())
                {
                    case 'A':
                        Console.WriteLine("\tWell done");
                        break;
                    case 'F':
                        Console.WriteLine("\tSee me");
                        break;
                }
            }
            Console.WriteLine("There are " + Student.howMany + " students");

            int[,] table = new int[3, 4];
            for (int r = 0; r < table.GetLength(0); r++)
            {
                for (int c = 0; c < table.GetLength(1); c++)
                {
                    table[r, c] = (r + 1) * (c + 1);
                    Console.Write(table[r, c] + "|");
                }
                Console.Write("\n");
            }

            Random rnd = new Random(5);
            int[] dice = new int[6];
            for (int i = 0; i < 60; i++) dice[rnd.Next(1, 7) - 1]++;
            Console.WriteLine(string.Join(", ", dice) + " sum " + dice.Sum() + " avg " + dice.Average());
            Array.Sort(dice);
            Array.Reverse(dice);
            Console.WriteLine("Most: " + dice[0] + " has ten: " + dice.Contains(10));

            Console.WriteLine(isPalindrome("Never odd or even"));
            int number;
            bool ok = int.TryParse("12a", out number);
            if (ok == false) Console.WriteLine("Thats not a number");
            float fee = 1250.5f;
            Console.WriteLine("Fee: " + fee.ToString("N2") + " in binary 10 is " + Convert.ToString(10, 2));
            DateTime due = new DateTime(2024, 2, 27).AddDays(3);
            Console.WriteLine("Due " + due.ToString("dd/MM/yyyy") + ", a " + due.DayOfWeek);
            Console.WriteLine("Press enter to exit...");
            Console.ReadLine();
        }

        static bool isPalindrome(string word)
        {
            word = word.Replace(" ", "").ToLower();
            char[] letters = word.ToCharArray();
            Array.Reverse(letters);
            return new string(letters) == word && word.SequenceEqual(word.Reverse());
        }
    }
}

// expect: Welcome to the grade book!
// expect: ==============================
// expect: Error!! Input string was not in a correct format.
// expect: Name        Age   Average
// expect: Ada          19      74.5 A best: 88
// expect: 	Well done
// expect: Dara         21      62.2 B best: 65.5
// expect: Bruno        20      45.1 F best: 52.25
// expect: 	See me
// expect: There are 3 students
// expect: 1|2|3|4|
// expect: 2|4|6|8|
// expect: 3|6|9|12|
// expect: 12, 12, 10, 6, 8, 12 sum 60 avg 10
// expect: Most: 12 has ten: True
// expect: True
// expect: Thats not a number
// expect: Fee: 1,250.50 in binary 10 is 1010
// expect: Due 01/03/2024, a Friday
// expect: Press enter to exit...
